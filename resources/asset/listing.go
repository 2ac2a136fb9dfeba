package asset

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"
)

// A file that is missing, or named in another letter case, is looked for in the listing of its folder. With
// thousands of such files in one folder, listing it for each would take minutes, so listings are kept for a moment.
const (
	// listingLife is short, since some file systems do not record when a folder changed.
	listingLife = time.Second
	// coarsestClock is the step of FAT's times. A folder that changed more recently could change again unnoticed.
	coarsestClock = 2 * time.Second
)

// listing has the names in a folder, by their [folded] form.
type listing struct {
	folder fs.FileInfo
	names  map[string][]string
}

// recentListings has listings by their folders' names. All of them end listingLife after since.
var recentListings struct {
	sync.Mutex
	byFolder map[string]listing
	since    time.Time
}

// listingOf returns the listing of the folder dir, whose state is folder.
func listingOf(fsys fs.FS, dir string, folder fs.FileInfo) listing {
	recent := &recentListings
	recent.Lock()
	if time.Since(recent.since) > listingLife {
		recent.byFolder, recent.since = map[string]listing{}, time.Now()
	}
	l, ok := recent.byFolder[dir]
	recent.Unlock()
	if ok && os.SameFile(l.folder, folder) && l.folder.ModTime().Equal(folder.ModTime()) {
		return l
	}

	isSettled := time.Since(folder.ModTime()) > coarsestClock
	l = listing{folder, map[string][]string{}}
	entries, err := fs.ReadDir(fsys, dir) // An unreadable folder holds nothing that could be found.
	for _, e := range entries {
		key := folded(e.Name())
		l.names[key] = append(l.names[key], e.Name())
	}
	if isSettled && err == nil {
		recent.Lock()
		recent.byFolder[dir] = l
		recent.Unlock()
	}
	return l
}

// find returns a name as the folder spells it, or "". Of several spellings it prefers that name, and then the first.
func (l listing) find(name string) string {
	spellings := l.names[folded(name)]
	switch {
	case len(spellings) == 0:
		return ""
	case slices.Contains(spellings, name):
		return name
	}
	return spellings[0]
}

// folded is the same for names that differ only in their letter case.
func folded(name string) string {
	return strings.Map(func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }, name)
}
