package xmlio

import (
	"bytes"
	"context"
	"errors"
	"runtime"
	"sync/atomic"

	"diorama/resources/asset"
	"diorama/scene"

	"github.com/beevik/etree"
	"golang.org/x/sync/errgroup"
)

// A large file is read in runs of nodes, each of which is parsed as a document of its own.
// That uses every core, and holds a few small trees in place of one many times the file's size.
// What is left of the file is parsed with one empty node to mark the place of each run.

// runLength keeps a run's tree within a core's cache.
const runLength = 64 << 10

var errMiscut = errors.New("the runs do not fit the file")

// readInRuns reads a surveyed file. If that has any runs, an error says only that something is wrong.
func readInRuns(ctx context.Context, src *source, progress func(done, total int)) (*scene.File, error) {
	// The survey says where each run's records go, so all readers fill one slice.
	nodes := make(scene.Tree, src.nodes)
	rest := newReader(src, nodes[:0])
	rest.ahead = src.runs
	if err := rest.parse(src.outsideRuns()); err != nil {
		return nil, err
	}
	if err := rest.document("scene", rest.root); err != nil {
		return nil, asset.Errorf(src.name, rest.line(rest.ordinal-1), "%v", err)
	}
	if len(src.runs) > 0 && (len(rest.ahead) > 0 || len(rest.file.Nodes) != len(nodes)) {
		return nil, errMiscut
	}

	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	takeRun := func() int { return int(taken.Add(1)) - 1 }
	for range min(runtime.GOMAXPROCS(0), len(src.runs)) {
		group.Go(func() error {
			r := newReader(src, nil)
			for i := takeRun(); i < len(src.runs) && ctx.Err() == nil; i = takeRun() {
				if err := r.run(src.runs[i], nodes, rest.marks[i]); err != nil {
					return err
				}
				if progress != nil {
					progress(src.runs[i].end, len(src.text))
				}
			}
			return nil
		})
	}
	return &rest.file, group.Wait()
}

// outsideRuns returns the file with a mark in place of each run.
func (c *census) outsideRuns() (text []byte) {
	if len(c.runs) == 0 {
		return c.text
	}
	from := 0
	for _, r := range c.runs {
		text = append(text, c.text[from:r.start]...)
		text = append(text, "<node/>"...)
		from = r.end
	}
	return append(text, c.text[from:]...)
}

// passRun leaves room for the records of the next run.
func (r *reader) passRun(before []scene.Markup) error {
	next := r.ahead[0]
	if len(r.file.Nodes) != next.nodes {
		return errMiscut
	}
	r.ahead = r.ahead[1:]
	r.marks = append(r.marks, before)
	r.ordinal = next.elementsEnd
	r.file.Nodes = r.file.Nodes[:next.nodesEnd]
	return nil
}

// appendText appends the run's part of a file. Leaving out the indentation spares the parser nearly half its tokens.
func (r run) appendText(out, file []byte) []byte {
	text := file[r.start:r.end]
	for r.plain {
		before, after, found := bytes.Cut(text, []byte("<"))
		if !found {
			break
		}
		out = append(out, bytes.TrimRight(before, " \t\r\n")...)
		out = append(out, '<')
		text = after
	}
	return append(out, text...)
}

// tokens returns the top-level nodes of a run, with whatever stands between them.
func (r *reader) tokens(part run) ([]etree.Token, error) {
	if tops, ok := r.splitter.split(r.text[part.start:part.end]); ok {
		return tops, nil
	}
	r.scratch = part.appendText(append(r.scratch[:0], r.declaration...), r.text)
	if err := r.parse(r.scratch); err != nil {
		return nil, err
	}
	return r.doc.Child[r.doc.Root().Index():], nil
}

// run reads one run into its place among nodes. pending are the comments before it.
func (r *reader) run(part run, nodes scene.Tree, pending []scene.Markup) error {
	tokens, err := r.tokens(part)
	if err != nil {
		return err
	}
	r.ordinal, r.file.Nodes = part.elements, nodes[:part.nodes:part.nodesEnd]
	for _, token := range tokens {
		e, isElement := token.(*etree.Element)
		if !isElement {
			pending = r.keep(pending, token)
			continue
		}
		if err := r.node(e, part.parent, part.depth, pending); err != nil {
			return err
		}
		pending = nil
	}
	if len(r.file.Nodes) != part.nodesEnd {
		return errMiscut
	}
	return nil
}
