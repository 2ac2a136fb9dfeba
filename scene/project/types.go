package project

import (
	"strings"

	"diorama/resources/asset"
	"diorama/scene"
)

// Schema makes the types that the project declares. Its error is an [asset.Problem]. For a nil p it is nil.
func (p *Project) Schema() (*scene.Schema, error) {
	if p == nil {
		return nil, nil
	}
	var types []*scene.Type
	owners := map[string]string{} // of each name and former name, in lower case
	for _, item := range p.Items {
		declaration, ok := item.Component.(scene.TypeDeclaration)
		if !ok {
			continue
		}
		t, err := p.declare(declaration, item)
		if err != nil {
			return nil, err
		}
		for _, name := range append([]string{t.Element}, declaration.Formerly...) {
			if owner, taken := owners[strings.ToLower(name)]; taken {
				return nil, asset.Errorf(p.Name, int(item.Line),
					"type %s: %q is already a name, or a former name, of the type %s", t.Element, name, owner)
			}
			owners[strings.ToLower(name)] = t.Element
		}
		types = append(types, t)
	}
	return scene.NewSchema(types), nil
}

func (p *Project) declare(declaration scene.TypeDeclaration, item Item) (*scene.Type, error) {
	label := strings.TrimSpace("type " + declaration.Name)
	t, err := scene.Declare(declaration)
	if err != nil {
		return nil, asset.Errorf(p.Name, int(item.Line), "%s: %v", label, err)
	}
	for _, e := range item.Fields {
		field, ok := e.Component.(scene.FieldDeclaration)
		if !ok {
			continue
		}
		if err := t.DeclareField(field, p.Folder()); err != nil {
			fieldLabel := strings.TrimSpace("field " + field.Name)
			return nil, asset.Errorf(p.Name, int(e.Line), "%s, %s: %v", label, fieldLabel, err)
		}
	}
	return t, nil
}

// Warnings lists the declared types that have no effect, because the program has a type of the same name.
// p may be nil.
func (p *Project) Warnings() (warnings []asset.Problem) {
	if p == nil {
		return nil
	}
	for _, item := range p.Items {
		declaration, _ := item.Component.(scene.TypeDeclaration)
		if t := scene.TypeNamed(declaration.Name); t != nil && !t.Yields() {
			warnings = append(warnings, asset.Warnf(p.Name, int(item.Line),
				"type %s is not used, since this program has a component of that name", declaration.Name))
		}
	}
	return warnings
}
