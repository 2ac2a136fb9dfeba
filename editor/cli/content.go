package cli

// contentCommands make files other than scenes.
type contentCommands struct{}
