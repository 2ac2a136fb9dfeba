package commands

import (
	"errors"

	"diorama/editor/internal/command"
	"diorama/editor/internal/launch"
	"diorama/icons"
	"diorama/scene/project"
)

// runCommands start and stop the project's program.
func runCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "run", Label: "Run", Menu: "Play", Gap: true, Icon: icons.Run, Keys: "F8", Bar: command.RunGroup,
			WhileTyping: true,
			Help:        "Saves, exports, and starts the project's program on this level.",
			Action:      command.Try(func(c *command.Context) error { return runProgram(c, command.Name{}) }),
		},
		{
			ID: "run-program", Label: "Run Program", Menu: "Play/Run Program", Icon: icons.Run,
			Enabled: hasItem[project.Run], Choices: programs, Action: command.Takes[command.Name]{Run: runProgram},
		},
		{
			ID: "stop-program", Label: "Stop Program", Menu: "Play", Icon: icons.Stop, Keys: "Shift+F8",
			Bar: command.RunGroup, Scope: command.Always, WhileTyping: true,
			Help:    "Ends the program that Run has started, and whatever that has started.",
			Enabled: func(c *command.Context) bool { return c.Launcher.Active() },
			Action:  command.Do(func(c *command.Context) { c.Launcher.Stop() }),
		},
		{
			ID: "forget-consent", Label: "Ask Again Before Running", Menu: "Play",
			Help:   "Forgets every command that you have agreed to run, in all projects.",
			Action: command.Try(forgetConsent),
		},
		{
			ID: "copy-output", Label: "Copy Output", Icon: icons.Copy, Scope: command.EditingOrPlaying, Unlisted: true,
			Enabled: func(c *command.Context) bool { return c.Launcher.Last != nil },
			Action: command.Do(func(c *command.Context) {
				c.Window.SetClipboard(c.Launcher.Last.Process.Output.Text().String())
			}),
		},
	}
}

func programs(c *command.Context) (choices []command.Choice) {
	p, _ := c.Document().Project() // Running reports a broken one.
	for _, run := range project.All[project.Run](p) {
		label := launch.Label(run)
		choices = append(choices, command.Choice{Label: label, Args: command.Name{Name: label}})
	}
	return choices
}

func runProgram(c *command.Context, label command.Name) error {
	err := c.Launcher.Run(label.Name)
	if errors.Is(err, launch.ErrNoProgram) {
		c.Window.ShowPanel("Project")
	}
	return err
}

func forgetConsent(c *command.Context) error {
	if err := c.Launcher.ForgetConsent(); err != nil {
		return err
	}
	c.Notices.Say("Run will ask before it starts any program")
	return nil
}
