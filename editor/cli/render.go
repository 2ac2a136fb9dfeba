package cli

import (
	"bytes"
	"fmt"
	"image/png"
	"path"
	"slices"
	"strconv"
	"strings"

	"diorama/editor/internal/export"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/xmlio"
)

type renderCommand struct {
	input
	Output string `short:"o" required:"" placeholder:"OUT.png" help:"The picture to write."`
	Size   string `default:"1280x720" placeholder:"WxH" help:"The picture's size in pixels (${default})."`
	Camera string `placeholder:"NAME" help:"The camera to look through, instead of the active one."`
}

const maxPictureSide = 8192

func (c *renderCommand) Run(s *session) error {
	if s.Render == nil {
		return lacks("renderer")
	}
	across, down, _ := strings.Cut(strings.ToLower(c.Size), "x")
	width, _ := strconv.Atoi(strings.TrimSpace(across))
	height, _ := strconv.Atoi(strings.TrimSpace(down))
	if min(width, height) < 1 || max(width, height) > maxPictureSide {
		return fmt.Errorf("--size: %q is not a size such as 1280x720, of at most %d a side", c.Size, maxPictureSide)
	}
	if !strings.EqualFold(path.Ext(c.Output), ".png") {
		return fmt.Errorf("--output: %q does not end in .png, which is what render writes", c.Output)
	}
	w, err := c.load(withTextures)
	if err != nil {
		return err
	}
	name := asset.DiskPath(c.Output)
	if err := export.InputsOf(w).Refuse(name); err != nil {
		return err
	}
	view := w.View(float64(width), float64(height))
	if c.Camera != "" {
		camera, ok := w.CameraNamed(c.Camera)
		if !ok {
			return asset.Errorf(w.Name, 0, "has no camera named %q", c.Camera)
		}
		view = camera.View(float64(width), float64(height))
	}
	picture, err := s.Render(w, view)
	s.warn(w)
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	if err := xmlio.WriteFile(name, encoded.Bytes()); err != nil {
		return err
	}
	// No other command can tell that a shader does not compile.
	if slices.ContainsFunc(inUse(w), isRejectedShader) {
		return errFinding
	}
	return nil
}

// isRejectedShader reports whether a resource is a shader that was read, and that the graphics driver then refused.
func isRejectedShader(r *resources.Resource) bool {
	shader, ok := resources.DataOf[*resources.ShaderData](r)
	isError := func(p asset.Problem) bool { return p.Severity == asset.Error }
	return ok && shader.Source != "" && slices.ContainsFunc(r.Problems(), isError)
}
