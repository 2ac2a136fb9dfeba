// Packaging makes the files of a package that come from Go. The scripts beside it do the rest, for ./dev package.
//
//	packaging theme FOLDER                 draws the logo into a hicolor icon theme
//	packaging ico FILE                     draws the logo as an icon for Windows
//	packaging licences PROGRAM [FILE...]   prints the licences of what a program links, then Debian's copyright files
package main

import (
	"errors"
	"log"
	"os"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 2 && args[0] == "theme":
		return writeTheme(args[1])
	case len(args) == 2 && args[0] == "ico":
		return os.WriteFile(args[1], ico(), 0o644)
	case len(args) >= 2 && args[0] == "licences":
		return printLicences(os.Stdout, args[1], args[2:])
	}
	return errors.New("usage: packaging theme FOLDER | ico FILE | licences PROGRAM [FILE...]")
}
