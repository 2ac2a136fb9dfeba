package gltf

import (
	"strconv"

	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
)

func cameraOf(name string, c *asset.Camera) *camera {
	far := max(c.Far, 1.01*c.Near)
	if c.FOV == 0 {
		view := &gltf.Orthographic{Xmag: c.Height / 2, Ymag: c.Height / 2, Znear: c.Near, Zfar: far}
		return &camera{Name: name, Type: "orthographic", Orthographic: view}
	}
	p := &gltf.Perspective{Yfov: mgl64.DegToRad(c.FOV), Znear: c.Near}
	if c.Far > 0 {
		p.Zfar = &far
	}
	return &camera{Name: name, Type: "perspective", Perspective: p}
}

func lightOf(name string, l *asset.Light) *light {
	out := &light{Name: name, Type: lightTypes[l.Kind], Intensity: new(l.Intensity * unit(l))}
	for _, c := range l.Colour {
		out.Color = append(out.Color, wide(fraction(float64(asset.Linear(c)))))
	}
	if l.Kind != asset.Sun {
		out.Range = l.Range
	}
	outer := mgl64.DegToRad(l.Angle) / 2
	if l.Kind == asset.SpotLight {
		// The inner angle must be the smaller, even as a float32.
		out.Spot = &cone{outer * min(1-l.Softness, 1-1e-6), &outer}
	}
	return out
}

// wide returns the shortest number that reads back as x.
func wide(x float32) float64 {
	f, _ := strconv.ParseFloat(strconv.FormatFloat(float64(x), 'g', -1, 32), 64)
	return f
}
