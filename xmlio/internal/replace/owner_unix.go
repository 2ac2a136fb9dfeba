//go:build unix

package replace

import (
	"io/fs"
	"os"
	"syscall"
)

// copyOwner keeps the group, by which a team shares a file, and the owner if the user may give files away.
func copyOwner(to *os.File, from fs.FileInfo) {
	if stat, ok := from.Sys().(*syscall.Stat_t); ok && to.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		to.Chown(-1, int(stat.Gid))
	}
}
