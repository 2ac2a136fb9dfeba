package xmlio_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"diorama/scene"
)

var updateManual = flag.Bool("update", false, "rewrite the table of components in docs/scene-format.md")

// The manual's last section is made from the registry, so that it cannot drift from what files hold.
func TestTheManualListsEveryComponent(t *testing.T) {
	const (
		page   = "../docs/scene-format.md"
		marker = "<!-- The rest is generated: go test ./xmlio -run Manual -update -->\n"
	)
	raw, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	prose, listed, found := strings.Cut(strings.ReplaceAll(string(raw), "\r\n", "\n"), marker)
	if !found {
		t.Fatalf("%s lacks the line %q", page, marker)
	}
	switch want := componentTables(); {
	case listed == want:
	case *updateManual:
		if err := os.WriteFile(page, []byte(prose+marker+want), 0o666); err != nil {
			t.Fatal(err)
		}
	default:
		t.Errorf("%s is stale: run go test ./xmlio -run Manual -update", page)
	}
}

func componentTables() string {
	var text strings.Builder
	for _, c := range scene.Types() {
		fmt.Fprintf(&text, "\n### `%s`\n\n%s", c.Element, c.Help)
		if c.Repeats {
			text.WriteString(" A node may have several.")
		}
		text.WriteString("\n\n| Attribute | Value | Default | Notes |\n|---|---|---|---|\n")
		for _, f := range c.Fields {
			initial := f.Format(f.Default())
			if initial != "" {
				initial = "`" + initial + "`"
			}
			fmt.Fprintf(&text, "| `%s` | %s | %s | %s |\n", f.Name, valuesOf(f), initial, strings.TrimSpace(conditionOf(c, f)+f.Help))
		}
	}
	return text.String()
}

func valuesOf(f *scene.Field) string {
	switch f.Kind {
	case scene.BoolKind:
		return "bool"
	case scene.NumberKind, scene.VectorKind:
		return numbersOf(f)
	case scene.EnumKind:
		return "`" + strings.Join(f.Options, "`, `") + "`"
	case scene.ColourKind:
		return "colour"
	case scene.AssetKind:
		return "path"
	case scene.ReferenceKind, scene.AddressKind:
		return "[address](prefabs.md#addresses)"
	case scene.ListKind:
		if f.Asset != "" {
			return "list of paths"
		}
		return "list"
	}
	return "text"
}

func numbersOf(f *scene.Field) string {
	text := "number"
	if f.Whole {
		text = "integer"
	} else if f.Kind == scene.VectorKind {
		text = fmt.Sprint(f.Size, " numbers")
	}
	if f.Unit != "" {
		text += " (" + f.Unit + ")"
	}
	least, most := scene.FormatNumbers(f.Min), scene.FormatNumbers(f.Max)
	switch floor, ceiling := f.Min > -scene.MaxCoordinate, f.Max < scene.MaxCoordinate; {
	case floor && ceiling:
		text += ", " + least + " to " + most
	case floor:
		text += ", from " + least
	case ceiling:
		text += ", up to " + most
	}
	return text
}

// conditionOf names the options of another field under which f applies, unless it always does.
func conditionOf(c *scene.Type, f *scene.Field) string {
	for _, other := range c.Fields {
		var under []string
		for _, option := range other.Options {
			if f.Applies(other.With(c.Default, scene.Value{Text: option})) {
				under = append(under, option)
			}
		}
		if len(under) > 0 && len(under) < len(other.Options) {
			return fmt.Sprintf("If `%s` is `%s`. ", other.Name, strings.Join(under, "` or `"))
		}
	}
	return ""
}
