package scene

import (
	"math"
	"math/rand/v2"

	"diorama/geom"
	"diorama/icons"
	"diorama/resources"

	"github.com/go-gl/mathgl/mgl64"
)

// Emitter sends billboard particles along its node's +Y. It keeps no state: where
// a particle is at a logic step follows from the seed, so a level looks the same at any frame rate.
type Emitter struct {
	Texture    Asset      `field:"texture" asset:"texture" help:"Empty gives a soft disc."`
	Rate       float64    `field:"rate" unit:"/s" min:"0" max:"10000" step:"0.25"`
	Life       float64    `field:"life" unit:"s" min:"0.01" max:"600" step:"0.02"`
	Speed      float64    `field:"speed" unit:"m/s" step:"0.02"`
	Spread     float64    `field:"spread" unit:"°" min:"0" max:"180" step:"0.25" help:"How far from the node's +Y a particle may head."`
	Gravity    mgl64.Vec3 `field:"gravity" unit:"m/s²" step:"0.02" help:"In the world's axes. A sideways part is wind."`
	Size       float64    `field:"size" unit:"m" min:"0"`
	EndSize    float64    `field:"end-size" unit:"m" min:"0"`
	Colour     Colour     `field:"colour,color"`
	EndColour  Colour     `field:"end-colour,end-color"`
	Opacity    float64    `field:"opacity" min:"0" max:"1"`
	EndOpacity float64    `field:"end-opacity" min:"0" max:"1"`
	Additive   bool       `field:"additive" help:"Adds light, as fire does, instead of covering, as smoke does."`
	Seed       int        `field:"seed" min:"0" step:"0.1"`
}

// maxParticles is the most that one emitter shows. Beyond it the rate is lowered.
const maxParticles = 20000

// NewEmitter returns a small white plume.
func NewEmitter() Emitter {
	return Emitter{
		Rate: 20, Life: 2, Speed: 1.5, Spread: 20, Size: 0.3, EndSize: 1,
		Colour: Colour{1, 1, 1}, EndColour: Colour{1, 1, 1}, Opacity: 0.8,
	}
}

func init() {
	Register(NewEmitter(), Info{
		Icon: icons.Emitter, Marker: true,
		Help: "Billboard particles, such as smoke or sparks.",
	})
}

// Element implements [Component].
func (Emitter) Element() string { return "emitter" }

// Load implements [Loadable].
func (e Emitter) Load(list *resources.List) { list.Add(resources.Texture, string(e.Texture), 1) }

// RenderChildren implements [ChildRenderer]. At step 0 the emitter has already
// run for one life, so that a still picture shows the whole plume.
func (e Emitter) RenderChildren(world *mgl64.Mat4, at Moment, batch *Sprites) {
	batch.Texture, batch.Additive = string(e.Texture), e.Additive
	rate := min(e.Rate, maxParticles/e.Life)
	if rate == 0 {
		return
	}
	pose, stepTime := geom.Rigid(world), e.Life+float64(at.Step)*at.Seconds
	now := stepTime + at.Fraction*at.Seconds
	start, end := e.Colour.Linear().Vec4(float32(e.Opacity)), e.EndColour.Linear().Vec4(float32(e.EndOpacity))
	for i := math.Floor((now-e.Life)*rate) + 1; i <= now*rate; i++ {
		velocity := geom.Vector(&pose, e.velocity(uint64(i)))
		flown := func(age float64) mgl64.Vec3 { return velocity.Mul(age).Add(e.Gravity.Mul(age * age / 2)) }
		age := stepTime - i/rate
		offset := flown(max(age, 0)).Mul(1 - at.Fraction).Add(flown(age + at.Seconds).Mul(at.Fraction))
		worn := (now - i/rate) / e.Life
		batch.Items = append(batch.Items, Sprite{
			Position: geom.Origin(world).Add(offset), Size: float32(e.Size + (e.EndSize-e.Size)*worn),
			Colour: start.Add(end.Sub(start).Mul(float32(worn))),
		})
	}
}

func (e Emitter) velocity(particle uint64) mgl64.Vec3 {
	var source rand.PCG
	source.Seed(uint64(e.Seed)*0x9e3779b97f4a7c15+particle, particle*0xd1342543de82ef95)
	random := func() float64 { return float64(source.Uint64()>>11) / (1 << 53) }
	up := 1 - random()*(1-math.Cos(mgl64.DegToRad(e.Spread)))
	sin, cos := math.Sincos(2 * math.Pi * random())
	out := math.Sqrt(1 - up*up)
	return mgl64.Vec3{out * cos, up, out * sin}.Mul(e.Speed * (0.8 + 0.4*random()))
}
