# The steps of "./dev package", which reads this file and lends it its functions, and root, data and work.

package_linux() {
	# dpkg's tools expect this layout, and read debian/control.
	local tree=$work/debian/diorama
	local share=$tree/usr/share program=$tree/usr/bin/diorama
	mkdir -p "$tree/DEBIAN" "$share"/{applications,doc/diorama}
	mkdir -p "$share"/{bash-completion/completions,zsh/vendor-completions,fish/vendor_completions.d}

	compile_imgui .
	CGO_ENABLED=1 quietly go build -ldflags '-s -w' -o "$program" .
	quietly go run "$data" theme "$share/icons/hicolor"
	go run "$data" licences "$program" /usr/share/doc/lib{bullet,draco,meshoptimizer,tinyexr}-dev/copyright \
		>"$share/doc/diorama/copyright"
	desktop-file-validate "$data/diorama.desktop"
	install -m 644 "$data/diorama.desktop" "$share/applications"
	"$program" completion bash >"$share/bash-completion/completions/diorama"
	"$program" completion zsh >"$share/zsh/vendor-completions/_diorama"
	"$program" completion fish >"$share/fish/vendor_completions.d/diorama.fish"

	local version name
	version=$("$program" --version)
	version=${version#diorama }
	name=diorama_${version}_$(dpkg --print-architecture)
	cd "$work"
	package_deb
	package_tarball
	cd "$root"
	printf '%s\n' "build/$name".{deb,tar.gz}
}

# package_deb and package_tarball are steps of package_linux, and share its variables.
package_deb() {
	cp "$data/control" debian
	# dpkg-gencontrol takes the version only from a changelog, which is not shipped.
	printf 'diorama (%s) unstable; urgency=low\n\n  * Build.\n\n -- Diorama <>  %s\n' "$version" "$(date -R)" >debian/changelog
	quietly dpkg-shlibdeps "$program"
	quietly dpkg-gencontrol -P"$tree"
	(cd "$tree" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
	# xz, the default, is much slower.
	quietly dpkg-deb --root-owner-group -Zgzip --build "$tree" "../$name.deb"
}

package_tarball() {
	mv "$tree/usr" "$name"
	mv "$name"/share/zsh/{vendor-completions,site-functions}
	{
		cat "$data/README"
		printf '\nLinked:\n'
		objdump -p "$name/bin/diorama" | awk '$1 == "NEEDED" { print "  " $2 }'
		printf '\nAll that it needs, as packages of %s:\n' "$(. /etc/os-release && echo "$PRETTY_NAME")"
		dpkg-deb --field "../$name.deb" Depends | tr ',' '\n' | sed 's/^ */  /'
	} >"$name/share/doc/diorama/README"
	tar --owner=0 --group=0 --numeric-owner --sort=name -czf "../$name.tar.gz" "$name"
}
