package play

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"diorama/engine"
	"diorama/geom"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// density gives a spawned thing its mass, in kilograms for each cubic metre of its bounds.
const density = 40

// Spawn puts a brush, model or prefab in front of the player, as a physics
// object. It is one order, released when the object goes. A file that proves
// broken once it is read shows among the world's problems.
func (s *Session) Spawn(file string) error {
	var shows scene.Component = scene.Model{Src: scene.Asset(file)}
	switch {
	case s.simulation == nil:
		return errors.New("nothing can be spawned without physics")
	case formats.IsWrapper(s.world.Library().FS(), file):
	case engine.IsScene(file):
		shows = scene.Prefab{Src: scene.Asset(file)}
	case !engine.IsModel(file) || resources.ModelKey(file).Type == resources.Forest:
		return asset.Errorf(file, 0, "cannot be spawned: it is not a brush, a model or a prefab")
	}
	if !strings.HasPrefix(file, "builtin:") {
		if _, err := fs.Stat(s.world.Library().FS(), file); err != nil {
			return asset.ProblemOf(file, err)
		}
	}
	_, _, gaze := s.player.axes()
	at := scene.At(s.player.eye.Add(gaze.Mul(2)))
	at.Rotation[1] = s.player.yaw
	record := scene.NewRecord(engine.NameOf(file), at, shows)
	// Ids order the bodies, so a random one would change the result.
	s.spawns++
	record.ID = scene.IDFrom(fmt.Sprint("spawned object ", s.spawns))
	var added []scene.Node
	err := s.world.Scene().Edit("Spawn", func(tx *scene.Transaction) {
		added = tx.Insert(scene.Tree{record}, scene.Node{}, scene.Node{})
	})
	if err != nil {
		return err
	}
	s.spawned, s.unweighed = append(s.spawned, added...), append(s.unweighed, added...)
	s.world.Update()
	return nil
}

// weigh gives bodies to what has been spawned and has loaded, and reports whether there was any.
func (s *Session) weigh() bool {
	nodes, level := s.unweighed, s.world.Scene()
	s.unweighed = nil
	_, _, gaze := s.player.axes()
	distance := 1.0
	for _, n := range nodes {
		if !level.Has(n) {
			continue
		}
		box, t := s.world.Bounds(n), level.Transform(n)
		size := box.Size()
		// Several that come in one step line up, rather than burst apart.
		centre := s.player.eye.Add(gaze.Mul(distance + size.Len()/2))
		distance += size.Len()
		if ground, ok := s.simulation.Ground(mgl64.Vec3{centre[0], max(centre[1], s.player.eye[1]), centre[2]}); ok {
			centre[1] = max(centre[1], ground+size[1]/2+0.01)
		}
		t.Position = t.Position.Add(centre.Sub(box.Centre()))
		// Beyond the limits of a transform it stays where it is, with no body.
		_ = level.Edit("Spawn", func(tx *scene.Transaction) {
			tx.SetTransform(n, t)
			tx.AddComponent(n, s.bodyFor(n))
		})
	}
	return len(nodes) > 0
}

// bodyFor returns the one moving body in a node's prefab, or else a body whose mass suits its size.
func (s *Session) bodyFor(n scene.Node) scene.Body {
	var inner []scene.Body
	for o, body := range engine.Each[scene.Body](s.world) {
		if o.Node() == n && body.Mass > 0 {
			inner = append(inner, body)
		}
	}
	if len(inner) == 1 {
		return inner[0]
	}
	inverse, _ := geom.Invert(new(s.world.Scene().World(n)))
	box := geom.EmptyBox()
	for id := range s.world.SolidsOf(n) {
		solid := s.world.Solids().Solid(id)
		box = box.Union(solid.Mesh.Bounds().Transform(new(inverse.Mul4(solid.Matrix))))
	}
	size := box.Size()
	return scene.NewBody(mgl64.Clamp(density*size[0]*size[1]*size[2], 1, heaviest))
}

// Spawned returns the number of spawned objects that are still in the world.
func (s *Session) Spawned() int { return len(s.spawned) }

// RemoveSpawned removes every spawned object.
func (s *Session) RemoveSpawned() { s.removeSpawned(func(scene.Node) bool { return true }) }

func (s *Session) removeSpawned(goes func(scene.Node) bool) {
	level := s.world.Scene()
	s.spawned = slices.DeleteFunc(s.spawned, func(n scene.Node) bool {
		if level.Has(n) && goes(n) {
			_ = level.Edit("Remove", func(tx *scene.Transaction) { tx.Remove(n) }) // It is there, so this cannot fail.
		}
		return !level.Has(n)
	})
}
