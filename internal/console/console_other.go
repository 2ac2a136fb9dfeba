//go:build !windows

package console

// Leave does nothing: only Windows gives a console to a program that was double-clicked.
func Leave() {}
