package assets

import (
	"context"
	"maps"
	"slices"
	"strings"

	"diorama/engine"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// Within reports whether a name is that of a folder, or of something in it at any depth.
func Within(folder, name string) bool {
	rest, found := strings.CutPrefix(name, strings.TrimSuffix(folder, "/"))
	return found && (rest == "" || rest[0] == '/')
}

// Named returns the files that a scene's components name, each with the number of nodes that do.
func Named(f *scene.File) map[string]int {
	written := map[string]int{}
	for i := range f.Nodes {
		var ofNode []string
		scene.MapAssets(f.Nodes[i].Entries, func(name string) string {
			if !slices.Contains(ofNode, name) && !strings.HasPrefix(name, "builtin:") {
				ofNode = append(ofNode, name)
				written[name]++
			}
			return name
		})
	}
	resolved := map[string]int{}
	for name, nodes := range written {
		resolved[Stored(name)] += nodes
	}
	return resolved
}

// Stored returns the one name of the file that a component names.
// An Ogre mesh is read from its XML form if there is no other.
func Stored(name string) string {
	_, exists := asset.Locate(asset.Disk{}, name)
	if twin := name + ".xml"; !exists && engine.IsModel(twin) {
		if _, found := asset.Locate(asset.Disk{}, twin); found {
			name = twin
		}
	}
	return asset.Resolve(asset.Disk{}, name)
}

// User is a scene that uses a file, or a project file that does.
type User struct {
	Name string
	// Nodes is how many of its nodes name the file themselves.
	Nodes int
	// Through are the models, prefabs and sections that it names, and that use the file.
	Through []string
	// Err is why the scene could not be read, so that it may or may not be a user.
	Err error
}

// Search finds the users of a file among the scenes in a folder.
type Search struct {
	Root string
	// Open has the scenes that differ from their files, by name.
	Open        map[string]*scene.File
	SearchPaths []string

	// named has, for each scene or model that has been read, the files that it names.
	named map[string]map[string]int
	errs  map[string]error
}

// Users returns the users of a file, or of anything in a folder.
func (s Search) Users(ctx context.Context, target string) (users []User, err error) {
	scenes, err := xmlio.ProjectScenes(asset.Disk{}, s.Root)
	if err != nil {
		return nil, err
	}
	s.named, s.errs = map[string]map[string]int{}, map[string]error{}
	for _, name := range scenes {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if Within(target, name) {
			continue
		}
		if user := s.userOf(name, target); user.Nodes > 0 || user.Through != nil || user.Err != nil {
			users = append(users, user)
		}
	}
	p, err := xmlio.FindProject(asset.Disk{}, s.Root)
	if p == nil {
		return users, err
	}
	named := false
	p.MapAssets(func(name string) string {
		named = named || s.leadsTo(Stored(name), target, map[string]bool{})
		return name
	})
	if named {
		users = append(users, User{Name: p.Name})
	}
	return users, nil
}

func (s Search) userOf(name, target string) User {
	named := s.namedBy(name)
	user := User{Name: name, Err: s.errs[name]}
	for _, file := range slices.Sorted(maps.Keys(named)) {
		if Within(target, file) {
			user.Nodes += named[file]
		} else if s.leadsTo(file, target, map[string]bool{name: true}) {
			user.Through = append(user.Through, file)
		}
	}
	return user
}

// leadsTo reports whether a file is the target or uses it. It passes over those in seen, as a scene may hold itself.
func (s Search) leadsTo(name, target string, seen map[string]bool) bool {
	if Within(target, name) {
		return true
	}
	if seen[name] {
		return false
	}
	seen[name] = true
	for file := range s.namedBy(name) {
		if s.leadsTo(file, target, seen) {
			return true
		}
	}
	return false
}

func (s Search) namedBy(name string) map[string]int {
	if named, read := s.named[name]; read {
		return named
	}
	named := map[string]int{}
	switch {
	case s.Open[name] != nil:
		named = Named(s.Open[name])
	case engine.HoldsModel(asset.Disk{}, name):
		needs, _ := Needs(asset.Disk{}, name, s.SearchPaths) // What a broken model would use cannot be known.
		for _, need := range needs {
			named[Stored(need)] = 1
		}
	case engine.IsScene(name):
		f, err := xmlio.Read(asset.Disk{}, name)
		if err == nil {
			named = Named(f)
		}
		s.errs[name] = err
	}
	s.named[name] = named
	return named
}
