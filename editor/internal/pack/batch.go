package pack

import (
	"maps"
	"slices"

	"diorama/xmlio"
)

// The limits of a batch. They bound the memory that a pack takes, and how long it takes to cancel one.
const (
	mostBatchBytes = 32 << 20
	mostBatchFiles = 500
)

// batch gathers files to write together, since each write lists and syncs the folders that it writes to.
type batch struct {
	// data is by name. A file that many models share is added for each of them, and written once.
	data  map[string][]byte
	bytes int
}

// add takes a file, and writes the batch if that fills it.
func (b *batch) add(name string, data []byte) error {
	if b.data == nil {
		b.data = map[string][]byte{}
	}
	b.bytes += len(data) - len(b.data[name])
	b.data[name] = data
	if b.bytes < mostBatchBytes && len(b.data) < mostBatchFiles {
		return nil
	}
	return b.flush()
}

// flush writes the files that wait.
func (b *batch) flush() error {
	var files []xmlio.Output
	for _, name := range slices.Sorted(maps.Keys(b.data)) {
		files = append(files, xmlio.Output{Name: name, Data: b.data[name]})
	}
	*b = batch{}
	return xmlio.WriteFiles(files)
}
