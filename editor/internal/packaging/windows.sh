# The steps of "./dev package windows". ./dev reads this file, and lends it its functions, and root, data and work.

windows_go() { "$data/mingw" go "$@"; }

package_windows() {
	# Dear ImGui's binding keeps only one core busy, and needs none of the libraries.
	"$data/mingw" libraries &
	local libraries=$!
	go=windows_go compile_imgui .
	wait "$libraries" || die "could not build the C libraries for Windows"

	# The programs cannot run here, so the version is asked of one that can.
	local version name
	CGO_ENABLED=0 quietly go build -o "$work/headless" .
	version=$("$work/headless" --version)
	version=${version#diorama }
	name=diorama_${version}_windows_amd64
	mkdir "$work/$name"

	compile_resources
	local resources=build/package/resources.o
	OBJECTS=$resources quietly windows_go build -o "$work/$name/diorama.exe" .
	OBJECTS=$resources LINK='-linkmode external -H windowsgui' \
		quietly windows_go build -o "$work/$name/Diorama Editor.exe" "$data/launcher"

	local licences
	mapfile -t licences < <("$data/mingw" licences)
	go run "$data" licences "$work/$name/diorama.exe" "${licences[@]}" | with_crlf >"$work/$name/LICENCES.txt"
	with_crlf <"$data/windows/README.txt" >"$work/$name/README.txt"
	rm -f "build/$name.zip"
	(cd "$work" && zip -qrX "../$name.zip" "$name")
	printf '%s\n' "build/$name.zip"
}

# compile_resources puts the icon, the version and the manifest in resources.o.
compile_resources() {
	quietly go run "$data" ico "$work/diorama.ico"
	# Windows also wants the version as four numbers.
	local numbers=${version%%[~+]*}
	printf '#define VERSION "%s"\n#define NUMBERS %s,0\n' "$version" "${numbers//./,}" >"$work/version.h"
	cp "$data"/windows/diorama.{rc,manifest} "$work"
	(cd "$work" && x86_64-w64-mingw32-windres diorama.rc resources.o)
}

with_crlf() { sed 's/\r*$/\r/'; }
