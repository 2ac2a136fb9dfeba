// Package console keeps a console's window off the screen when a double click on Windows opens the editor.
//
// Merely closing the console would not do. Each program that the editor runs, such as git, would open one of
// its own, and nobody would see why the editor had failed. So the editor runs again, in a console without a window.
package console
