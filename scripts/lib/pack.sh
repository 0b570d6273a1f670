# Turns what Trunk built into the site and the single file. Written for bash 3.2 and either sed.

hash_of() { cat "$@" | if have sha256sum; then sha256sum; else shasum -a 256; fi | cut -c1-12; }
base64_of() { base64 <"$1" | tr -d '\n'; }

# edit FILE SED-ARGUMENT...
edit() {
  local file="$1"
  shift
  sed -E "$@" "$file" >"$file.new"
  mv "$file.new" "$file"
}

# Takes out a script's indents and whole-line comments.
trim_script() { edit "$1" -e 's/^ +//' -e '/^(\/\/|\/\*\*( .*\*\/)?$|\*)/d'; }

# name_by_content FILE REFERRER: a file whose name follows its content can never be mixed up with another version's.
name_by_content() {
  local old="${1##*/}" new
  new="${old%.*}-$(hash_of "$1").${old##*.}"
  mv "$1" "${1%/*}/$new"
  edit "$2" "s|$old|$new|g"
  grep -q "$new" "$2" || fail "$2 does not refer to $old"
}

# pack_site BUILT SITE
pack_site() {
  local built="$1" site="$2" file
  cp "$built"/* "$site"
  # wasm-bindgen ends each import's name with a hash, which does not compress. Four digits tell them apart.
  perl -0777 -pi -e 's/(__wbg_\w+?_[0-9a-f]{4})[0-9a-f]{12}/${1}000000000000/g' "$site"/bayou-club-*
  # One sheet, since each request delays the first paint.
  rm "$site"/*.css
  for file in $(grep -oE '[a-z-]+-[0-9a-f]+\.css' "$built/index.html"); do cat "$built/$file"; done >"$site/style.css"
  edit "$site/index.html" 's|(<link href=[^ ]+ rel=stylesheet>)+|<link href=./style.css rel=stylesheet>|'
  for file in "$site"/*.woff2 "$site/portraits.svg"; do name_by_content "$file" "$site/style.css"; done
  name_by_content "$site/style.css" "$site/index.html"
  trim_script "$site/boot.js"
  name_by_content "$site/boot.js" "$site/index.html"
}

# add_offline_worker SITE
add_offline_worker() {
  local site="$1" files version
  files=$(cd "$site" && echo ./*.js ./*.wasm ./*.css ./*.woff2 ./*.svg ./*.webmanifest)
  version=$(hash_of "$site"/* assets/worker/offline.js)
  edit "$site/index.html" "s|<script data-wasm=|<script data-version=$version data-wasm=|"
  sed -e "s|{version}|$version|" -e "s|{files}|$files|" assets/worker/offline.js >"$site/offline.js"
  trim_script "$site/offline.js"
}

# pack_one_file SITE FILE: nothing in it is fetched, so it plays from disk and in a sandboxed frame.
pack_one_file() {
  local site="$1" page styles file type
  page=$(sed -E 's|<link [^>]*>||g; s|<script [^>]*></script>||g' "$site/index.html")
  styles=$(cat "$site"/style-*.css)
  for file in "$site"/*.woff2 "$site"/portraits-*.svg; do
    case "$file" in *.svg) type=image/svg+xml ;; *) type=font/woff2 ;; esac
    styles="${styles%%"${file##*/}"*}data:$type;base64,$(base64_of "$file")${styles#*"${file##*/}"}"
  done
  {
    printf '%s<link rel=icon href="data:image/svg+xml;base64,%s">' "${page%%</head>*}" "$(base64_of "$site"/icon-*.svg)"
    printf '<style>%s</style></head>' "$styles"
    page="${page#*</head>}"
    printf '%s<script type=application/wasm id=program>%s</script><script>' "${page%%</body>*}" "$(base64_of "$site"/*.wasm)"
    # An inline script has no address of its own, and in a srcdoc frame the empty one would throw.
    sed 's|document\.currentScript\.src|"data:,"|' "$site"/bayou-club-*.js
    printf '</script><script>%s</script></body></html>\n' "$(cat "$site"/boot-*.js)"
    printf '<!--\n%s\n-->\n' "$(sed 's|--*|-|g' "$site/OFL.txt")"
  } >"$2"
}
