package pack

import (
	"bytes"
	"slices"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/scene/project"
)

// A copy has the project's file beside its scene, since its declared elements mean nothing without that.

// addProject adds the project of a scene's file, with the models of the types in use.
// Their default files have been followed with the nodes that have them.
func (c *cargo) addProject(name string) {
	if name == "" {
		return
	}
	p, err := c.library.Project(slash.Dir(name))
	if err != nil {
		problem := asset.ProblemOf(name, err)
		problem.Message += "; files that only its types name may not be packed"
		c.problems = append(c.problems, problem)
	}
	if p == nil {
		return
	}
	c.project = p.With(nil)
	for _, item := range p.Items {
		switch element := item.Component.(type) {
		case project.Search, project.Export, project.Run:
			continue // They name what stays behind.
		case scene.TypeDeclaration:
			// A type that is not in use stays, for other scenes that are packed into the same folder.
			if !c.elements[element.Name] {
				element.Model = ""
			} else if element.Model != "" {
				c.use(use{name: string(element.Model)})
			}
			item.Component = element
		}
		c.project.Items = append(c.project.Items, item)
	}
}

// projectUse returns the use of a file that the project names. A default that is a scene has been followed as one.
func (c *cargo) projectUse(name string) use {
	_, isScene := c.uses[use{name, true}]
	return use{name, isScene}
}

// packedProject returns the project of the copy, or nil if it needs none.
// It refuses to replace a different one, on which other scenes may depend.
func (c *cargo) packedProject(plan layout) (*project.Project, error) {
	if c.project == nil {
		return nil, nil
	}
	name := slash.Join(plan.dir, project.FileName)
	p := c.project.MoveTo(name).MapAssets(func(file string) string {
		u := c.projectUse(file)
		return plan.nameFor(u, c.uses[u])
	})
	old, err := asset.ReadFile(asset.Disk{}, name)
	if err == nil && !bytes.Contains(old, []byte(packedMark)) {
		return nil, asset.Errorf(name, 0, "would be replaced; pack into a folder that is not a project's own")
	}
	var foreign scene.Foreign
	if p.Foreign != nil {
		foreign = *p.Foreign
	}
	if !slices.Contains(foreign.Before, packedMark) {
		foreign.Before = append(slices.Clip(foreign.Before), packedMark)
	}
	p.Foreign = &foreign
	return p, nil
}

// packedMark tells the project file of an earlier copy from one that people keep.
const packedMark = "<!-- Written by diorama pack, which may replace it. -->"
