package commands

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/icons"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

func blockCommands() []*command.Command {
	return []*command.Command{
		addBlock("Box", "box", mgl64.Vec3{2, 2, 2}),
		addBlock("Wedge", "wedge", mgl64.Vec3{2, 1, 4}),
		addBlock("Cylinder", "cylinder", mgl64.Vec3{1, 3, 1}),
		addBlock("Stairs", "stairs", mgl64.Vec3{2, 3, 4.5}),
		addBlock("Arch", "arch", mgl64.Vec3{2, 3, 0.5}),
		{
			ID: "make-room", Label: "Make Room", Menu: "Object", Gap: true, Icon: icons.Room, Keys: "Shift+H",
			Help:    "Hollows a box into a floor, a ceiling and four walls, as thick as the Block tool's.",
			Enabled: hasSelection, Action: command.Try(makeRoom),
		},
		{
			ID: "texture-block", Label: "Texture Block", Unlisted: true,
			Action: command.Takes[command.BlockTexture]{Run: textureBlock},
		},
	}
}

func addBlock(name, shape string, size mgl64.Vec3) *command.Command {
	block := scene.NewBlock()
	block.Shape, block.Size = shape, size
	add := preset{name: name, lift: size[1] / 2, component: block}.command()
	add.ID, add.Menu = "add-block-"+shape, "Add/Block"
	return add
}

func makeRoom(c *command.Context) error { return edit.MakeRoom(c.Document(), c.Tools.Blocks.Thickness) }

func textureBlock(c *command.Context, args command.BlockTexture) error {
	n, err := nodeWith(c, args.ID)
	if err != nil {
		return err
	}
	return edit.TextureBlock(c.Document(), n, args.Side, args.Texture)
}
