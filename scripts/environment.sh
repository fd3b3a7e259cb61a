# Sourced by the other scripts: makes .venv in the checkout, and installs only what has changed.
root=$(cd "$(dirname "$0")/.." && pwd)
python="$root/.venv/bin/python"

make_environment() {
  for candidate in python3 python3.14 python3.13 python3.12 python3.11 python; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      "$candidate" -m venv --clear "$root/.venv"
      return
    fi
  done
  echo "Würmeln needs Python 3.11 or later." >&2
  exit 1
}

# install STAMP [EXTRA]. With a stamp that still matches, nothing touches the network.
install() {
  stamp="$root/.venv/$1.stamp"
  wanted=$(cd "$root" && pwd && cksum pyproject.toml package-lock.json scripts/vendor.py)
  "$python" -c 'import pip' 2>/dev/null || make_environment
  if [ ! -d "$root/static/vendor" ] || [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
    echo "Installing into .venv. Only this needs the internet." >&2
    "$python" -m pip install --quiet --disable-pip-version-check --editable "$root${2:-}" >&2
    echo "$wanted" >"$stamp"
  fi
}
