package icons

// The icons. Their numbers may change, so do not store them.
const (
	// None is no icon. Its mask is blank.
	None Icon = iota

	// Files and editing.

	New
	Open
	Save
	SaveAs
	Import
	Export
	Undo
	Redo
	Cut
	Copy
	Paste
	Duplicate
	Delete
	Rename
	Add
	Remove
	Close
	Check
	Search
	Settings
	Help
	Quit
	Home
	Demo
	Folder
	File

	// Selecting and transforming.

	Select
	Move
	Rotate
	Scale
	Local // an object's own axes
	Snap
	Surface // snap to a surface
	Vertex  // snap to a vertex
	Pivot
	Frame
	Grid

	// Rows of a tree or list.

	Visible
	Hidden
	Locked
	Unlocked
	Expanded  // a chevron pointing down
	Collapsed // a chevron pointing right
	Back
	More

	// Nodes, components and resources.

	Node // a node with no component
	Group
	Ungroup
	Model
	Cube
	Sphere
	Cylinder
	Plane
	Camera
	Sun
	Bulb
	Spot
	Prefab
	Section
	Unpack
	Material
	Shader
	Texture
	Mesh
	Forest // a compiled poly forest
	Brush  // a compiled brush; Paint is the tool
	Environment
	Quad
	Emitter
	Terrain
	Property
	Body // a physics body

	// Playing.

	Play
	Pause
	Stop
	Step
	Fly
	Route
	Pin
	Link

	// Messages and panels.

	Error
	Warning
	Info
	Reset
	History
	Timing
	Resources
	Outliner
	Inspector
	Palette // the command palette
	Bookmark
	Screenshot

	// Tools and views.

	Measure
	Scatter
	Align
	Array
	Drop // drop onto what lies below
	Isolate
	Raise
	Lower
	Smooth
	Flatten
	Paint
	Panes
	Compare
	Sweep
	Block
	Wall
	Wedge
	Stairs
	Arch
	Cutout
	Room
	Place
	Layers
	NotExported
	Run // the project's program; Play is the editor's own
	Output
)
