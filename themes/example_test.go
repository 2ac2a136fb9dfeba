package themes_test

import (
	"fmt"

	"diorama/themes"
)

func ExampleParse() {
	theme, err := themes.Parse("ember.json", []byte(`{"name": "Ember", "base": "dark", "accent": "#ffa866"}`))
	fmt.Println(theme.Name, theme.Accent, theme.Accent.Fade(0.5), err)
	// Output: Ember #ffa866 #ffa86680 <nil>
}
