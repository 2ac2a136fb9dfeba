package slash

import (
	"runtime"
	"testing"
)

func TestDirAndJoinStopAtARoot(t *testing.T) {
	roots := []string{"/"}
	if runtime.GOOS == "windows" {
		roots = append(roots, "C:/", "//server/share/")
	}
	for _, root := range roots {
		for _, c := range []struct{ call, got, want string }{
			{"Dir of a file in a folder", Dir(root + "art/rock.png"), root + "art"},
			{"Dir of a file in the root", Dir(root + "rock.png"), root},
			{"Dir of the root", Dir(root), root},
			{"Join to a folder", Join(root+"levels", "../art", "rock.png"), root + "art/rock.png"},
			{"Join to the root", Join(root, "rock.png"), root + "rock.png"},
			{"Join above the root", Join(root+"art", "../../../rock.png"), root + "rock.png"},
			{"Clean", Clean(root + "art//./rocks/"), root + "art/rocks"},
		} {
			if c.got != c.want {
				t.Errorf("%s is %q, want %q", c.call, c.got, c.want)
			}
		}
		if rest, isBelow := Below(root, root+"art/rock.png"); !isBelow || rest != "art/rock.png" {
			t.Errorf("below %s: got %q, %v", root, rest, isBelow)
		}
		if IsBelow(root+"art", root+"artwork/rock.png") {
			t.Errorf("%sartwork is taken to be inside art", root)
		}
	}
}
