package editor

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"

	"github.com/go-gl/mathgl/mgl64"
)

// importSpacing is the metres between files that are brought in together.
const importSpacing = 5

// pendingImport is the step that added files which are still loading. Cancelling the import undoes it.
type pendingImport struct {
	doc    *document.Document
	serial int
	// cancelled hides the progress of workers whose results will be dropped.
	cancelled bool
}

// bring adds files to a document. The first thing in an empty scene is framed once it has loaded, whatever its size.
func (b *bench) bring(d *document.Document, names []string, at mgl64.Vec3) error {
	if d.Scene.Len() == 0 {
		b.viewport.frameWhenLoaded = d
	}
	err := edit.Import(d, names, at, importSpacing)
	if err == nil {
		b.imported = pendingImport{doc: d, serial: d.Scene.Serial()}
	}
	return err
}

// importing reports whether the last step in the active document is an import that can be cancelled.
func (b *bench) importing() bool {
	d := b.doc()
	return b.imported.doc == d && b.imported.serial == d.Scene.Serial() && !d.Scene.Editing() && b.player == nil
}

func (b *bench) cancelImport() {
	b.doc().Undo()
	b.imported.cancelled, b.viewport.frameWhenLoaded = true, nil
	b.notices.say("Cancelled")
}
