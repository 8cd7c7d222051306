# shellcheck shell=bash
# Finds, installs, starts and stops the servers that tests and benchmarks need. A script defines
# `fail` and then reads this file. The servers and the temporary folder `$scratch` go when it exits.

readonly conda_prefix=$PWD/target/test-servers
readonly start_seconds=60
readonly port_tries=5

# Debian keeps servers in sbin, which is not on an ordinary user's PATH.
export PATH=$PATH:/usr/local/sbin:/usr/sbin:/sbin:$conda_prefix/sbin:$conda_prefix/bin

server_pids=()
scratch=$(mktemp -d "${TMPDIR:-/tmp}/madang.XXXXXX")
trap 'stop_servers; rm -rf "$scratch"' EXIT
trap 'exit 130' INT
trap 'exit 143' TERM

# Prints the path of MariaDB's or MySQL's server. With "mysql", only MySQL itself will do.
sql_server() {
    local candidate
    if [[ $1 == any ]] && command -v mariadbd; then
        return
    fi
    # MariaDB installs a `mysqld` too.
    while read -r candidate; do
        if [[ $1 == any || $("$candidate" --version) != *MariaDB* ]]; then
            echo "$candidate"
            return
        fi
    done < <(type -ap mysqld)
    return 1
}

# Prints, on one line, what is missing of an SQL server of this flavour and these programs.
missing_servers() {
    local flavour=$1 program
    shift
    if [[ $flavour != none ]] && ! sql_server "$flavour" >/dev/null; then
        [[ $flavour == mysql ]] && printf 'mysql-server ' || printf 'mariadb-server '
    fi
    for program in "$@"; do
        command -v "$program" >/dev/null || printf '%s ' "$program"
    done
}

install_with_apt() {
    # Debian has no package of MySQL itself.
    [[ $EUID == 0 && $* != *mysql-server* ]] && command -v apt-get >/dev/null || return 1
    local name packages=()
    for name in "$@"; do
        [[ $name == ip ]] && packages+=(iproute2) || packages+=("$name")
    done
    set -- "${packages[@]}"
    echo "installing $* with apt-get"
    apt-get update -qq &&
        DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
}

install_with_conda() {
    local conda action=create
    conda=$(type -p micromamba mamba conda | head -n 1)
    [[ $conda ]] || return 1
    [[ -d $conda_prefix/conda-meta ]] && action=install
    set -- "${@/mariadb-server/mysql-server}"
    set -- "${@/firefox-esr/firefox}"
    echo "installing $* from conda-forge into $conda_prefix"
    "$conda" "$action" -q -y -p "$conda_prefix" --override-channels -c conda-forge "$@"
}

# find_servers FLAVOUR PROGRAM...: installs what is missing, or says how to. `none` wants no SQL.
find_servers() {
    local missing
    read -ra missing <<<"$(missing_servers "$@")"
    if ((${#missing[@]})); then
        install_with_apt "${missing[@]}" || install_with_conda "${missing[@]}" || true
        read -ra missing <<<"$(missing_servers "$@")"
    fi
    ((${#missing[@]} == 0)) || fail "missing: ${missing[*]}. Install them, and run this again:
  Debian, Ubuntu  sudo apt-get install mariadb-server redis-server nginx chromium firefox-esr iproute2 pebble
  macOS           brew install mariadb redis nginx
  without root    put micromamba on PATH, and this script installs them under target/
For --mysql, put MySQL's own mysqld on PATH, or use micromamba.
These parts need no server: scripts/test lint, scripts/test unit, scripts/test embedded."
    [[ $1 == none ]] || mysqld=$(sql_server "$1")
}

# start_server NAME READY_TEXT COMMAND...: runs COMMAND --port N until its log has READY_TEXT, and
# leaves N in $port. A server that finds its port taken exits, and gets another.
start_server() {
    local name=$1 ready_text=$2 log=$scratch/$1.log try pid deadline
    shift 2
    for ((try = 0; try < port_tries; try++)); do
        port=$((15000 + RANDOM % 5000))
        : >"$log"
        "$@" --port "$port" >>"$log" 2>&1 </dev/null &
        pid=$!
        server_pids+=("$pid")
        deadline=$((SECONDS + start_seconds))
        while kill -0 "$pid" 2>/dev/null; do
            grep -qi "$ready_text" "$log" && return
            ((SECONDS < deadline)) || break 2
            sleep 0.1
        done
        unset "server_pids[${#server_pids[@]}-1]"
    done
    cat "$log" >&2
    fail "$name did not start"
}

# prepare_sql NAME: makes a server's data. It leaves the command that starts the server in
# $sql_command, and its URL in $sql_url, both without a port.
prepare_sql() {
    local data=$scratch/$1 password version
    local common=(--no-defaults "--datadir=$data")
    ((EUID == 0)) && common+=(--user=root)
    password=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
    version=$("$mysqld" --version)
    echo "setting up $version"

    cat >"$data.init" <<END
CREATE DATABASE IF NOT EXISTS madang;
CREATE USER IF NOT EXISTS madang@'127.0.0.1' IDENTIFIED BY '$password';
GRANT ALL ON *.* TO madang@'127.0.0.1';
CREATE USER IF NOT EXISTS services@'127.0.0.1' IDENTIFIED BY '$password';
GRANT ALL ON madang.* TO services@'127.0.0.1';
END
    if [[ $version == *MariaDB* ]]; then
        mariadb-install-db "${common[@]}" --skip-test-db
    else
        echo "ALTER USER root@localhost ACCOUNT LOCK;" >>"$data.init"
        common+=(--mysqlx=OFF)
        "$mysqld" "${common[@]}" --initialize-insecure
    fi >"$scratch/sql-setup.log" 2>&1 || { cat "$scratch/sql-setup.log" >&2; fail "cannot set up $mysqld"; }

    sql_command=("$mysqld" "${common[@]}"
        --bind-address=127.0.0.1 --skip-name-resolve --skip-log-bin --max-connections=1000
        "--socket=$data.sock" "--pid-file=$data.pid" "--init-file=$data.init")
    sql_url=mysql://madang:$password@127.0.0.1
}

start_sql() {
    [[ ${sql_started-} ]] && return
    prepare_sql sql
    start_server sql "ready for connections" "${sql_command[@]}" --innodb-flush-log-at-trx-commit=0
    export MADANG_TEST_DATABASE_URL=$sql_url:$port
    sql_started=1
}

# The fault harness starts this one itself, so that it can kill it.
prepare_own_sql() {
    prepare_sql "own-sql${1-}"
    MADANG_TEST_OWN_SQL_COMMAND=$(printf '%s\n' "${sql_command[@]}")
    export MADANG_TEST_OWN_SQL_COMMAND MADANG_TEST_OWN_SQL_URL=$sql_url
}

start_redis() {
    start_server redis "ready to accept connections" \
        redis-server --bind 127.0.0.1 --dir "$scratch" --save "" --databases 1024
    export MADANG_TEST_REDIS_URL=redis://127.0.0.1:$port
}

# Their data is thrown away, so there is nothing to shut down gently.
stop_servers() {
    local pid
    for pid in ${server_pids[@]+"${server_pids[@]}"}; do
        kill -9 "$pid" && wait "$pid" || true
    done 2>/dev/null
}
