package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"diorama/editor/internal/document"
	"diorama/geom"
	"diorama/picking"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

type benchCommand struct {
	input
	Rays   string `placeholder:"LIST" help:"A file with a ray on each line. The default is rays through random pixels."`
	Frames int    `placeholder:"N" help:"Also draw this many frames, which needs a display."`
	JSON   bool   `help:"Print JSON."`
}

type benchResult struct {
	OpenMS     float64  `json:"open_ms"`
	SaveMS     float64  `json:"save_ms"`
	RayUS      float64  `json:"ray_us"`
	HitRate    float64  `json:"hit_rate"`
	MovePickUS float64  `json:"move_pick_us"`
	FrameMS    *float64 `json:"frame_ms,omitempty"`
}

const (
	benchWidth, benchHeight = 1280, 720
	benchRays, benchMoves   = 200_000, 1000
)

const benchReport = `open           %.1f ms
save           %.1f ms
ray            %.2f µs, %.1f%% hit
move and pick  %.1f µs
`

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1e3 }

func (c *benchCommand) Run(s *session) error {
	if c.Frames > 0 && s.TimeFrames == nil {
		return lacks("renderer")
	}
	var result benchResult
	start := time.Now()
	workspace, err := c.workspace(withTextures)
	if err != nil {
		return err
	}
	d := workspace.Active
	d.World.LoadAll()
	d.World.Settle()
	view := d.World.View(benchWidth, benchHeight)
	d.World.Pick(picking.Under(&view, mgl64.Vec2{benchWidth / 2, benchHeight / 2}), nil)
	result.OpenMS = milliseconds(time.Since(start))
	s.warn(d.World)
	workspace.Update() // The editor does this before each frame.

	if c.Frames > 0 {
		mean, err := s.TimeFrames(d.World, view, c.Frames)
		if err != nil {
			return err
		}
		result.FrameMS = new(milliseconds(mean))
	}
	raysErr := c.timeRays(d, &view, &result)
	movesErr := timeMoves(d, &result)
	saveErr := timeSave(workspace, d, &result)
	if err := errors.Join(raysErr, movesErr, saveErr); err != nil {
		return err
	}
	if c.JSON {
		return printJSON(s, result)
	}
	_, err = fmt.Fprintf(s.out, benchReport,
		result.OpenMS, result.SaveMS, result.RayUS, 100*result.HitRate, result.MovePickUS)
	if result.FrameMS != nil {
		_, err = fmt.Fprintf(s.out, "frame          %.1f ms\n", *result.FrameMS)
	}
	return err
}

// rays returns those of the list, or else rays through random pixels of a view.
func (c *benchCommand) rays(view *geom.View) ([]picking.Query, error) {
	if c.Rays != "" {
		queries, err := readRays(asset.DiskPath(c.Rays))
		if err == nil && len(queries) == 0 {
			return nil, asset.Errorf(c.Rays, 0, "holds no rays")
		}
		return queries, err
	}
	random := rand.New(rand.NewPCG(1, 2))
	queries := make([]picking.Query, benchRays)
	for i := range queries {
		pixel := mgl64.Vec2{random.Float64() * view.Width, random.Float64() * view.Height}
		queries[i] = picking.Under(view, pixel)
	}
	return queries, nil
}

func (c *benchCommand) timeRays(d *document.Document, view *geom.View, result *benchResult) error {
	queries, err := c.rays(view)
	if err != nil {
		return err
	}
	hits, start := 0, time.Now()
	for _, query := range queries {
		if _, ok := d.World.Pick(query, nil); ok {
			hits++
		}
	}
	result.RayUS = 1e3 * milliseconds(time.Since(start)) / float64(len(queries))
	result.HitRate = float64(hits) / float64(len(queries))
	return nil
}

// timeMoves lifts nodes, one undo step each, and picks each at its new place.
func timeMoves(d *document.Document, result *benchResult) error {
	var subjects []scene.Node
	passed, stride := 0, d.Scene.Len()/benchMoves
	for n := range d.Scene.All() {
		passed++
		if passed < stride || len(subjects) == benchMoves {
			continue
		}
		if _, ok := aimAt(d, n); ok {
			subjects, passed = append(subjects, n), 0
		}
	}
	if len(subjects) == 0 {
		return asset.Errorf(d.World.Name, 0, "has nothing that can be picked, so there is nothing to time")
	}
	lift := mgl64.Vec3{0, 0.25, 0}
	var spent time.Duration
	for _, subject := range subjects {
		aim, _ := aimAt(d, subject)
		aim.Ray.Origin = aim.Ray.Origin.Add(lift)
		start := time.Now()
		err := d.Edit("Move", func(tx *scene.Transaction) {
			tx.SetWorld(subject, mgl64.Translate3D(lift.Elem()).Mul4(d.Scene.World(subject)))
		})
		d.Update()
		_, hit := d.World.Pick(aim, func(n scene.Node) bool { return n == subject })
		spent += time.Since(start)
		if err != nil || !hit {
			return errors.Join(err, fmt.Errorf("%s was not picked where it had been moved to", d.Label(subject)))
		}
	}
	result.MovePickUS = 1e3 * milliseconds(spent) / float64(len(subjects))
	return nil
}

// aimAt returns a ray that hits a node from above or from the front, if one through its middle does.
func aimAt(d *document.Document, n scene.Node) (picking.Query, bool) {
	for solid := range d.World.SolidsOf(n) {
		box := d.World.Solids().Solid(solid).Bounds()
		for _, direction := range []mgl64.Vec3{{0.013, -1, 0.007}, {0.013, 0.007, -1}} {
			query := picking.Along(box.Centre().Sub(direction.Mul(box.Size().Len())), direction)
			if _, ok := d.World.Pick(query, func(other scene.Node) bool { return other == n }); ok {
				return query, true
			}
		}
		break
	}
	return picking.Query{}, false
}

func timeSave(workspace *document.Workspace, d *document.Document, result *benchResult) error {
	folder, err := os.MkdirTemp("", "diorama-bench")
	if err != nil {
		return err
	}
	start := time.Now()
	err = workspace.Save(d, asset.DiskPath(filepath.Join(folder, "saved.xml")))
	result.SaveMS = milliseconds(time.Since(start))
	return errors.Join(err, os.RemoveAll(folder))
}
