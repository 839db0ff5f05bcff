PREFIX ?= /usr/local
FORM ?= forms/vat.json
PORT ?= 8080
FORMS := $(filter-out %.tests.json %.answers.json,$(wildcard forms/*.json))
WIZARD := .build/release/wizard
SERVER := WizardServer/.build/release/wizard-server
TRAITS := --traits Workbooks
# A folder that holds only static libraries makes the linker take those. Each shared one would delay the first prompt.
STATIC := $(CURDIR)/.build/static
RELEASE := -c release --static-swift-stdlib -Xswiftc "-L$(STATIC)" --disable-local-rpath
# Otherwise each generic type is found by its name when first used, which is a fifth of the work before the first prompt.
DIRECT_TYPES := -Xswiftc -Xfrontend -Xswiftc -disable-concrete-type-metadata-mangled-name-accessors
COMMAND := $(RELEASE) $(TRAITS) $(DIRECT_TYPES) -Xlinker -ltinfo -Xswiftc -Xclang-linker -Xswiftc -static-libgcc
PYTHON := .venv/bin/python

.PHONY: run build test test-slow lint serve server bench fuzz install install-server package api-breaks differences tables pictures
.PHONY: readline workbook-libraries server-libraries static-runtime debug

# A debug build, which is ready several times sooner.
run: readline workbook-libraries
	@swift build $(TRAITS) --product wizard >&2
	@.build/debug/wizard $(FORM)

build: readline workbook-libraries static-runtime
	@for name in readline tinfo minizip expat z; do ln -sf "$$(clang -print-file-name=lib$$name.a)" "$(STATIC)"; done
	swift build $(COMMAND) --product wizard

server: server-libraries static-runtime
	swift build $(RELEASE) --package-path WizardServer --product wizard-server

serve: server
	$(SERVER) $(FORMS) --port $(PORT) --store wizard.sqlite

test: debug .venv/ready
	swift test --skip-build $(TRAITS)
	swift test --skip-build --package-path WizardServer
	.build/debug/wizard check --strict $(FORMS)
	.build/debug/wizard test --strict $(FORMS)
	$(PYTHON) -m pytest -m "not slow"

# What needs PostgreSQL, Chromium, LibreOffice or other shells, and packaging, a consumer's build and the thread sanitizer.
test-slow: debug build server .venv/ready
	@Scripts/require lintian postgresql pgbouncer nginx openssl systemd chromium zsh fish man-db graphviz libreoffice-calc-nogui
	$(PYTHON) -m pytest -m slow

lint: readline workbook-libraries server-libraries .venv/ready
	swift format lint --strict --recursive --parallel Package.swift Sources Tests Benchmarks Fuzz \
		Examples/*/Package.swift Examples/*/Sources Examples/*/Tests \
		WizardServer/Package.swift WizardServer/Sources WizardServer/Tests
	swift build --scratch-path .build/strict -Xswiftc -warnings-as-errors $(TRAITS)
	swift build --scratch-path .build/strict-server -Xswiftc -warnings-as-errors --package-path WizardServer
	Scripts/check-layers
	Scripts/build-reference
	$(PYTHON) -m ruff check
	$(PYTHON) -m ruff format --check
	$(PYTHON) -m mypy

bench: build server .venv/ready
	@Scripts/require whiptail wrk postgresql time
	swift build $(COMMAND) --product session-benchmark
	for name in engine prompt growth importing server; do SINCE=$(SINCE) $(PYTHON) -m Benchmarks.$$name || exit; done

fuzz: workbook-libraries
	Fuzz/run $(or $(SECONDS_EACH),300) $(TARGETS)

install: build
	Scripts/install $(DESTDIR)$(PREFIX)

install-server: server
	install -D --strip $(SERVER) $(DESTDIR)$(PREFIX)/bin/wizard-server

package: build server
	Scripts/package

api-breaks:
	@Scripts/require python3
	python3 Scripts/api_breaks.py $(or $(SINCE),$(error name a commit: make api-breaks SINCE=COMMIT))

differences: readline .venv/ready
	$(PYTHON) -m Scripts.differences $(or $(SINCE),$(error name a commit: make differences SINCE=COMMIT)) \
		$(if $(COUNT),--forms $(COUNT))

tables: .venv/ready
	$(PYTHON) -m Scripts.tables

pictures: debug .venv/ready
	@Scripts/require chromium fonts-dejavu-core fonts-wqy-microhei
	$(PYTHON) -m Scripts.pictures

debug: readline workbook-libraries server-libraries
	swift build --build-tests $(TRAITS)
	swift build --build-tests --package-path WizardServer

readline:
	@Scripts/require libreadline-dev

workbook-libraries:
	@Scripts/require libminizip-dev libexpat1-dev zlib1g-dev

static-runtime:
	@mkdir -p "$(STATIC)" && ln -sf "$$(clang -print-file-name=libstdc++.a)" "$(STATIC)"

server-libraries:
	@Scripts/require libmicrohttpd-dev libsqlite3-dev libpq-dev libcurl4-openssl-dev

.venv/ready: Tests/requirements.txt
	@Scripts/require python3-venv
	python3 -m venv .venv
	$(PYTHON) -m pip install --quiet --disable-pip-version-check --requirement $<
	touch $@
