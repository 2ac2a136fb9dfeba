package project

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
)

// SearchPaths returns the further folders in which to look for models' textures. p may be nil.
func (p *Project) SearchPaths() (folders []string) {
	for _, search := range All[Search](p) {
		if search.Path != "" {
			folders = append(folders, string(search.Path))
		}
	}
	return folders
}

// Player returns the size of the player. p may be nil.
func (p *Project) Player() Player {
	if players := All[Player](p); len(players) > 0 {
		return players[0]
	}
	return DefaultPlayer()
}

// Budgets returns the project's budgets, with the given ones for those that it does not set. p may be nil.
func (p *Project) Budgets(otherwise resources.Budgets) resources.Budgets {
	for _, budgets := range All[Budgets](p) {
		if parsed, err := budgets.parse(otherwise); err == nil {
			return parsed
		}
	}
	return otherwise
}

func (b Budgets) parse(otherwise resources.Budgets) (resources.Budgets, error) {
	gpu, gpuErr := parseSize(b.GPU, otherwise.GPU)
	ram, ramErr := parseSize(b.RAM, otherwise.RAM)
	return resources.Budgets{GPU: gpu, RAM: ram}, cmp.Or(gpuErr, ramErr)
}

func parseSize(text string, otherwise int64) (int64, error) {
	if strings.TrimSpace(text) == "" {
		return otherwise, nil
	}
	var size resources.Size
	err := size.UnmarshalText([]byte(text))
	return int64(size), err
}

// Check returns why the project could not be used, as an [asset.Problem], or nil.
func (p *Project) Check() error {
	seen := map[string]bool{}
	for i, item := range p.Items {
		if _, isUnknown := item.Component.(scene.Unknown); isUnknown {
			continue
		}
		element := item.Component.Element()
		if seen[element] && !Table(element).Repeats {
			return asset.Errorf(p.Name, int(item.Line), "a project can have only one <%s>", element)
		}
		seen[element] = true
		if err := p.checkSetting(i); err != nil {
			return asset.Errorf(p.Name, int(item.Line), "%s: %v", element, err)
		}
	}
	_, err := p.Schema()
	return err
}

// checkSetting finds what the field table cannot see in the element at an index of Items.
func (p *Project) checkSetting(index int) error {
	switch c := p.Items[index].Component.(type) {
	case Layer:
		if strings.TrimSpace(c.Name) == "" {
			return errors.New("it needs a name")
		}
		if p.LayerIndex(c.Name) != index {
			return fmt.Errorf("there is already one named %q", c.Name)
		}
	case Player:
		if c.Height < c.Stair+2*c.Radius {
			return errors.New("its height must be at least its stair and twice its radius")
		}
	case Budgets:
		_, err := c.parse(resources.Budgets{})
		return err
	}
	return nil
}
