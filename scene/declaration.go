package scene

// TypeDeclaration is a project file's <type>: a type of component that needs no Go.
type TypeDeclaration struct {
	Name  string `field:"name" help:"The element in scene files. Letters, digits, - and _."`
	Label string `field:"label" help:"What menus call it, if not its name."`
	Help  string `field:"help" help:"Its tooltip."`
	// Colour, Icon and Model are for the editor's eye only.
	Colour  *Colour `field:"colour,color" start:"1 0.6 0.2" help:"The colour of its marker and guides."`
	Icon    string  `field:"icon" help:"The name of one of the editor's icons."`
	Model   Asset   `field:"model" asset:"model" help:"Shown in the editor only."`
	Repeats bool    `field:"repeats" help:"Allows several on one node."`
	// Formerly lists earlier names, under which scenes are still read.
	Formerly []string `field:"formerly" help:"Earlier names, under which scenes are still read."`
}

// Element implements [Component], so that the field table can read, write and show a declaration.
func (TypeDeclaration) Element() string { return "type" }

// FieldDeclaration is a project file's <field>: one field of a declared type.
type FieldDeclaration struct {
	Name    string   `field:"name" help:"The attribute in scene files. Letters, digits, - and _."`
	Kind    string   `field:"kind" options:"text,number,integer,bool,enum,vector,colour,asset,node,list"`
	Options []string `field:"options" when:"kind=enum" help:"With semicolons between."`
	// Size is that of a vector: 2, or else 3.
	Size *int `field:"size" min:"2" max:"3" start:"2" when:"kind=vector" help:"How many numbers, if not 3."`
	// Asset is what an asset, or each item of a list, names. A list without it holds text.
	Asset string `field:"asset" options:",file,model,scene,texture,shader" label:"Files" when:"kind=asset|list"`
	// Default is spelled as in a scene file. A path in it is from the project's folder.
	Default  string   `field:"default" when:"kind=text|number|integer|bool|enum|vector|colour|asset|list"`
	Min      *float64 `field:"min" start:"0" when:"kind=number|integer|vector"`
	Max      *float64 `field:"max" start:"100" when:"kind=number|integer|vector"`
	Step     float64  `field:"step" min:"0" when:"kind=number|vector" help:"The change for each pixel dragged."`
	Unit     string   `field:"unit" when:"kind=number|integer|vector"`
	Show     string   `field:"show" options:",radius,box" when:"kind=number|integer|vector" help:"Draws it."`
	Required bool     `field:"required" help:"A node that leaves it unset is an error."`
	When     string   `field:"when" help:"Hides it unless an earlier field has such a value, as in species=orc|troll."`
	Label    string   `field:"label" help:"What the inspector calls it, if not its name."`
	Help     string   `field:"help" help:"Its tooltip."`
	Formerly []string `field:"formerly" help:"Earlier names, under which scenes are still read."`
}

// Element implements [Component], so that the field table can read, write and show a declaration.
func (FieldDeclaration) Element() string { return "field" }

// NamesFiles reports whether the field's values are paths.
func (d FieldDeclaration) NamesFiles() bool {
	return d.Kind == "asset" || d.Kind == "list" && d.Asset != ""
}
