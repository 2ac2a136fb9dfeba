package resources

import (
	"maps"
	"math"
	"runtime"
	"slices"
	"time"

	"diorama/internal/texel"
	"diorama/resources/asset"
	"diorama/resources/internal/mipmap"
)

// Streaming runs in three steps. Each picture says what it needs, and at once gets the coarse levels of any texture
// that it is the first to show. Upload then plans the level of each texture, and has workers decode those that
// are not at hand. A later Upload hands their results to the device, and keeps no copy.

// textureDevice is a [Device] that takes streamed textures by their levels. Any other is given whole images.
// It is also called from [Manager.NeedTextures] and [Manager.AwaitTextures].
type textureDevice interface {
	Device
	// Takes reports whether the device can read a coding.
	Takes(texel.Coding) bool
	// UploadLevels replaces what a texture shows in one use. old is 0 or the texture's handle, which the
	// result replaces. If it fails, old stays as it was.
	UploadLevels(old Handle, use texel.Use, levels texel.Mipmaps) (Handle, error)
}

// TextureNeed says that a picture shows a texture.
type TextureNeed struct {
	// Texture may be nil, or one that is not streamed. It is then ignored.
	Texture *Resource
	Use     texel.Use
	// Pixels is the most that the whole of the texture would cover each way.
	Pixels float64
}

// shown is one use of a streamed texture that is on the device. Its numbers are of levels, where 0 is the finest.
type shown struct {
	resource *Resource
	use      texel.Use
	coding   texel.Coding
	// level is the first that the device has, and planned the one that it is to have.
	level, planned int
	// finest is 0 unless the device has refused a level.
	finest int
	// neededIn is the last plan in which a view needed level.
	neededIn int
	decoding bool
}

// current reports whether the resource still has the use. A reload or a stay in RAM ends it.
func (s *shown) current() bool { return s.resource.tier == OnGPU && s.resource.shown[s.use] == s }

func (s *shown) request(level int) mipmap.Request {
	return mipmap.Request{First: level, Use: s.use, Coding: s.coding}
}

func (s *shown) bytesAt(level int) int64 { return s.resource.levels().BytesOf(s.request(level)) }

// sight is the levels that the last picture of a view needed.
type sight struct {
	levels map[*shown]int
	// missed counts the revisions that other views have drawn since.
	missed int
}

// mostMissed is how many revisions a view may miss before it is taken to be closed.
const mostMissed = 16

// decodedLevels is a worker's result.
type decodedLevels struct {
	shown   *shown
	level   int
	mipmaps texel.Mipmaps
}

// streaming is a manager's state for streamed textures.
type streaming struct {
	// device is nil unless the manager's is a textureDevice.
	device textureDevice
	// shown is in the order of first sight.
	shown  []*shown
	sights map[int]*sight
	spare  map[*shown]int
	// drawnAt and plannedAt are the revisions of the last picture and the last plan.
	drawnAt, plannedAt int
	plans              int
	// replan says that the needs or the budget have changed, and due that something planned could be started.
	replan, due bool

	// Each decode in flight has a place in results, which bounds the memory that waits for the device.
	inFlight int
	results  chan decodedLevels
}

func newStreaming() streaming {
	return streaming{
		sights: map[int]*sight{}, spare: map[*shown]int{}, results: make(chan decodedLevels, runtime.GOMAXPROCS(0)),
	}
}

// streams reports whether a resource goes to the device by its levels.
func (m *Manager) streams(r *Resource) bool { return m.streaming.device != nil && r.levels() != nil }

// NeedTextures replaces what a view needs of the streamed textures. view is any number that no other view has.
// Call it before drawing each picture: a texture is on the device only once it has been needed.
func (m *Manager) NeedTextures(view int, needs []TextureNeed) {
	st := &m.streaming
	levels := st.spare
	clear(levels)
	for _, need := range needs {
		s := m.show(need.Texture, need.Use)
		if s == nil {
			continue
		}
		level := need.Texture.levels().LevelFor(need.Pixels)
		if other, ok := levels[s]; !ok || level < other {
			levels[s] = level
		}
	}
	own := st.sights[view]
	if own == nil {
		own = &sight{levels: map[*shown]int{}}
		st.sights[view] = own
	}
	st.replan = st.replan || !maps.Equal(levels, own.levels)
	own.levels, st.spare = levels, own.levels
	own.missed = 0
	if st.drawnAt != m.revision {
		st.drawnAt = m.revision
		st.forgetClosedViews()
	}
}

// forgetClosedViews is called once for each revision that is drawn. A view that still shows draws them all.
func (st *streaming) forgetClosedViews() {
	for view, s := range st.sights {
		s.missed++
		if s.missed > mostMissed {
			delete(st.sights, view)
			st.replan = st.replan || len(s.levels) > 0
		}
	}
}

// show returns a use of a texture, and puts its coarse levels on the device if it is new.
// It returns nil if the texture is not streamed, or cannot be shown.
func (m *Manager) show(r *Resource, use texel.Use) *shown {
	if r == nil || r.tier != OnGPU || !m.streams(r) {
		return nil
	}
	if r.shown[use] != nil {
		return r.shown[use]
	}
	st, levels := &m.streaming, r.levels()
	s := &shown{resource: r, use: use, level: levels.Coarse, planned: levels.Coarse}
	if coding := levels.Coding(use); st.device.Takes(coding) {
		s.coding = coding
	}
	handle, err := st.device.UploadLevels(r.handle, use, levels.Levels(s.request(s.level)))
	if err != nil {
		if r.refusal == nil {
			r.refusal = new(asset.ProblemOf(r.label, err))
			m.revision++
		}
		return nil
	}
	r.handle, r.shown[use] = handle, s
	st.shown = append(st.shown, s)
	return s
}

// Sharpening reports whether the levels of some streamed texture are still to change.
func (m *Manager) Sharpening() bool { return m.streaming.hasWork() || m.streaming.inFlight > 0 }

func (st *streaming) hasWork() bool { return st.replan || st.due || len(st.results) > 0 }

// AwaitTextures returns once the device has the levels that the views need, as far as the budget allows.
func (m *Manager) AwaitTextures() {
	st := &m.streaming
	m.deleteRetired()
	for {
		m.sharpen(math.MaxInt64)
		if st.inFlight == 0 {
			return
		}
		m.takeLevels(<-st.results)
	}
}

// sharpen works towards the plan until the time is spent, but takes at least one step.
func (m *Manager) sharpen(limit time.Duration) {
	st, start := &m.streaming, time.Now()
	for len(st.results) > 0 {
		m.takeLevels(<-st.results)
		if time.Since(start) >= limit {
			return
		}
	}
	for {
		if st.replan || st.plannedAt != m.revision {
			m.plan()
		}
		if st.due {
			finished := m.followPlan(limit - time.Since(start))
			st.due = !finished
		}
		// A level that the device has refused calls for another plan.
		if !st.replan {
			return
		}
	}
}

// followPlan uploads the planned levels that are at hand, and starts decoding as many others as there are workers.
// What frees memory goes first. It reports false if it ran out of time.
func (m *Manager) followPlan(limit time.Duration) bool {
	st, start := &m.streaming, time.Now()
	for _, coarser := range [2]bool{true, false} {
		for _, s := range st.shown {
			isToChange := s.planned != s.level && s.planned >= s.finest
			getsCoarser := s.planned > s.level
			if !isToChange || getsCoarser != coarser {
				continue
			}
			levels, request := s.resource.levels(), s.request(s.planned)
			if !levels.AtHand(request) {
				m.startDecoding(s)
				continue
			}
			m.uploadLevels(s, s.planned, levels.Levels(request))
			if time.Since(start) >= limit {
				return false
			}
		}
	}
	return true
}

func (m *Manager) startDecoding(s *shown) {
	st := &m.streaming
	if s.decoding || st.inFlight == cap(st.results) {
		return
	}
	s.decoding = true
	st.inFlight++
	levels, request := s.resource.levels(), s.request(s.planned)
	m.options.Start(func() {
		st.results <- decodedLevels{s, request.First, levels.Levels(request)}
		if m.options.Wake != nil {
			m.options.Wake()
		}
	})
}

// takeLevels uploads a worker's result, unless the plan has since turned away from it.
func (m *Manager) takeLevels(done decodedLevels) {
	st, s := &m.streaming, done.shown
	st.inFlight--
	st.due, s.decoding = true, false
	isOnTheWay := min(s.level, s.planned) <= done.level && done.level <= max(s.level, s.planned)
	if s.current() && isOnTheWay && done.level != s.level {
		m.uploadLevels(s, done.level, done.mipmaps)
	}
}

// uploadLevels changes the level of a use. If the device has no room for it, the next coarser one is tried.
func (m *Manager) uploadLevels(s *shown, level int, mipmaps texel.Mipmaps) {
	st, r := &m.streaming, s.resource
	handle, err := st.device.UploadLevels(r.handle, s.use, mipmaps)
	if err != nil {
		s.finest = max(s.finest, level+1)
		st.replan = true
		return
	}
	r.handle, s.level = handle, level
	// The plan stays good through the changes that it calls for.
	if st.plannedAt == m.revision {
		st.plannedAt++
	}
	m.revision++
}

// forgetGone drops the uses that have left the device.
func (st *streaming) forgetGone() {
	st.shown = slices.DeleteFunc(st.shown, func(s *shown) bool { return !s.current() })
}
