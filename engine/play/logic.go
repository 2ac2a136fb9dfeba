package play

import "diorama/engine"

// Logic is a game's own rules for one session. It runs after each step, with that step's input,
// and finds the world's objects where the step has left them.
type Logic func(in engine.Input, seconds float64)

var registered []func(*Session) Logic

// Register makes every session of this program run a game's logic: the game's own sessions, and those of the editor
// and the commands that are built into it. Call it from an init function. start is called before a session's
// first step, once what is near has loaded. It may return nil, as for a level that is not its own.
func Register(start func(*Session) Logic) { registered = append(registered, start) }

// Simulation returns what moves the session's bodies, or nil if it has no physics.
func (s *Session) Simulation() *engine.Simulation { return s.simulation }

func (s *Session) startLogic() {
	for _, start := range registered {
		if logic := start(s); logic != nil {
			s.logic = append(s.logic, logic)
		}
	}
}

func (s *Session) runLogic(in engine.Input, seconds float64) {
	if len(s.logic) > 0 && s.simulation != nil {
		s.simulation.Show(1)
	}
	for _, logic := range s.logic {
		logic(in, seconds)
	}
}
