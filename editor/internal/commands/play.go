package commands

import (
	"slices"

	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/files"
	"diorama/icons"
)

var spawnable = files.Filter{
	Kind: "Brushes, prefabs and models", Extensions: slices.Concat(files.Models.Extensions, []string{"xml"}),
}

func playCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "play", Label: "Play", Menu: "Play", Icon: icons.Play, Keys: "F5", Bar: command.PlayGroup,
			WhileTyping: true,
			Help:        "Walks through a copy of the scene, from its player start or else from where you are looking.",
			Action:      command.Do(func(c *command.Context) { c.Play.Wanted, c.Play.FromView = true, false }),
		},
		{
			ID: "play-here", Label: "Play From Here", Menu: "Play", Icon: icons.Pin, Keys: "Shift+F5",
			Bar: command.PlayGroup, WhileTyping: true,
			Help:   "Walks through a copy of the scene, from where you are looking.",
			Action: command.Do(func(c *command.Context) { c.Play.Wanted, c.Play.FromView = true, true }),
		},
		{
			ID: "stop", Label: "Stop", Menu: "Play", Icon: icons.Stop, Keys: "F5", Bar: command.PlayGroup,
			Scope: command.Playing, WhileTyping: true,
			Action: command.Do(func(c *command.Context) { c.Play.Wanted = false }),
		},
		toggle(func(c *command.Context) *bool { return &c.Play.Paused }, &command.Command{
			ID: "pause", Label: "Pause", Menu: "Play", Icon: icons.Pause, Keys: "F6", Bar: command.PlayGroup,
			Scope: command.Playing,
		}),
		{
			ID: "step", Label: "Single Step", Menu: "Play", Icon: icons.Step, Keys: "F7", Bar: command.PlayGroup,
			Scope: command.Playing, Repeats: true,
			Action: command.Do(func(c *command.Context) { c.Play.StepOnce() }),
		},
		{
			ID: "fly", Label: "Fly", Menu: "Play", Icon: icons.Fly, Bar: command.PlayGroup, Scope: command.Playing,
			Help:    "Flies through everything, instead of walking. V does the same.",
			Checked: isFlying,
			Action:  command.Do(func(c *command.Context) { c.Play.Session.SetFlying(!isFlying(c)) }),
		},
		{
			ID: "spawn", Label: "Spawn", Menu: "Play", Gap: true, Icon: icons.Add, Keys: "B", Bar: command.PlayGroup,
			Scope:  command.Playing,
			Help:   "Drops the chosen brush or prefab in front of you.",
			Action: command.Try(func(c *command.Context) error { return c.Play.Session.Spawn(c.Play.Chosen) }),
		},
		{
			ID: "choose-spawn", Label: "Another file…", Icon: icons.Open, Scope: command.Playing, Unlisted: true,
			Action: command.Takes[command.File]{Ask: askToUse("Spawn", spawnable), Run: chooseSpawn},
		},
		{
			ID: "despawn", Label: "Remove Spawned Objects", Menu: "Play", Icon: icons.Delete, Bar: command.PlayGroup,
			Scope:   command.Playing,
			Enabled: func(c *command.Context) bool { return c.Play.Session.Spawned() > 0 },
			Action:  command.Do(func(c *command.Context) { c.Play.Session.RemoveSpawned() }),
		},
		{
			ID: "rehearse", Label: "Rehearse Route", Menu: "Play", Gap: true, Icon: icons.Route,
			Help: "Flies through the children of the selected node, or of one named Route, " +
				"and plots the memory in use.",
			Checked: func(c *command.Context) bool { return c.Rehearsal.Flying() },
			Action:  command.Try(toggleRehearsal),
		},
	}
}

func isFlying(c *command.Context) bool { return c.Play.Playing() && c.Play.Session.Flying() }

func chooseSpawn(c *command.Context, file command.File) error {
	if _, err := edit.ComponentFor(string(file.Name)); err != nil {
		return err
	}
	c.Play.Choose(string(file.Name))
	return nil
}

func toggleRehearsal(c *command.Context) error {
	if c.Rehearsal.Flying() {
		c.Rehearsal.Stop()
		return nil
	}
	if err := c.Rehearsal.Start(); err != nil {
		return err
	}
	c.Window.ShowPanel("Resources")
	return nil
}
