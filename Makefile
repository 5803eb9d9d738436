# make        builds dist/
# make run    builds, then serves the toy on loopback (PORT=… chooses the port)
# make dev    serves it too, and rebuilds and reloads it whenever a source file changes
# make check  runs the linters, the type check and the tests that need no browser
# make test   runs the linters, the type check and every test
# Each first installs whatever it needs: see scripts/setup.

.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all run dev unbundled clean setup-build setup-check setup-test check test lint lint-c \
	lint-web format typecheck test-core test-engine test-browser

BIN := node_modules/.bin
find = $(sort $(shell find $(1) -name node_modules -prune -o -type f -name '$(2)' -print))

# src/carom.c includes all the rest.
ENGINE := $(call find,src,*.[ch])
BINDINGS := web/engine/generated/structs.ts
WEB := $(call find,web,*) $(BINDINGS) package-lock.json tsconfig.json

# Without contraction every platform rounds alike, so native and WebAssembly give the same bits.
C_FLAGS := -std=c11 -ffp-contract=off -fno-math-errno -Wall -Wextra -Isrc

BUNDLES := dist/carom.js dist/carom-element.js dist/toy.js dist/toy-extras.js
PAGES := $(patsubst web/pages/%,dist/%,$(wildcard web/pages/*))

all: dist/carom.wasm $(BUNDLES) dist/carom.d.ts $(PAGES) dist/scenes dist/LICENSE

run: all
	@node scripts/serve.js $(PORT)

dev: | setup-build
	@node scripts/serve.js --watch $(PORT)

# `make dev` makes these before each of its own builds, which bundle the TypeScript.
unbundled: dist/carom.wasm $(BINDINGS) $(PAGES)

clean:
	rm -rf build dist $(dir $(BINDINGS))

setup-build:
	@scripts/setup build

setup-check: setup-build
	@scripts/setup check

setup-test: setup-check
	@scripts/setup test

# ---- WebAssembly ---------------------------------------------------------------------------------

WASM_FLAGS := -O2 -msimd128 -mbulk-memory -mnontrapping-fptoint
# By default the optimiser unrolls loops, vectorizes them and inlines middling functions, which adds
# a third to the size and no speed. The hot loops have their own SIMD and inlining.
WASM_COMPACT := -fno-unroll-loops -fno-vectorize -fno-slp-vectorize \
	-mllvm -inline-threshold=15 -mllvm -inlinehint-threshold=150
WASM_LINK := -sSTANDALONE_WASM --no-entry -sSUPPORT_ERRNO=0 -sMALLOC=dlmalloc \
	-sEXPORTED_FUNCTIONS=_malloc,_free -sTOTAL_STACK=262144 -sINITIAL_MEMORY=1048576 \
	-sALLOW_MEMORY_GROWTH

build/carom.o: $(ENGINE) Makefile | setup-build
	@mkdir -p $(@D)
	emcc $(C_FLAGS) $(WASM_FLAGS) $(WASM_COMPACT) -c src/carom.c -o $@

# Linking at -O1 does without wasm-opt, which in some packages is too old for their Emscripten. It
# would gain only 3 kB gzipped and about 1% in speed.
dist/carom.wasm: build/carom.o
	@mkdir -p $(@D)
	emcc $(WASM_FLAGS) $(WASM_LINK) -O1 $^ -o $@

# ---- Web -----------------------------------------------------------------------------------------

$(BINDINGS): src/carom.h src/api/fields.h scripts/bindings.js | setup-build
	node scripts/bindings.js $(@D)

$(BUNDLES) build/presets.js: dist/carom.wasm $(WEB) scripts/bundles.js LICENSE | setup-build
	node scripts/bundle.js $@

dist/carom.d.ts: $(WEB) | setup-build
	rm -rf dist/types
	$(BIN)/tsc --noEmit false --declaration --emitDeclarationOnly --outDir dist/types
	cp -R web/elements/jsx dist/types/elements/
	echo 'export * from "./types/index.js";' > $@

dist/scenes: build/presets.js scripts/write-presets.js
	rm -rf $@
	node scripts/write-presets.js $@

dist/%: web/pages/%
	@mkdir -p $(@D)
	cp $< $@

dist/lesson.html dist/lesson-2.html: dist/%: web/pages/% scripts/write-lesson.js $(ENGINE) | setup-build
	@mkdir -p $(@D)
	node scripts/write-lesson.js $@

dist/LICENSE: LICENSE
	@mkdir -p $(@D)
	cp $< $@

.PHONY: pictures
pictures: all | setup-test
	node scripts/pictures.js

# ---- Checks --------------------------------------------------------------------------------------

ALL_C := $(call find,src tests,*.[ch])
NODE_TEST := node --require ./tests/node-18.cjs --test
SANITIZED := -O1 -g -DCAROM_VALIDATE -fsanitize=address,undefined -fno-sanitize-recover=all
CORE_TESTS := $(patsubst %.c,build/sanitized/%,$(wildcard tests/core/*_test.c))
CORE_OBJECTS := build/sanitized/src/carom.o build/sanitized/tests/core/support.o

# The longest comes first, and the others run beside it.
CHECKS := test-engine lint typecheck test-core
TWO_AT_A_TIME := --no-print-directory --jobs=2 --output-sync=target

check: setup-check
	@$(MAKE) $(TWO_AT_A_TIME) $(CHECKS)

test: setup-test
	@$(MAKE) $(TWO_AT_A_TIME) test-browser $(CHECKS) test-large

lint: lint-c lint-web

lint-c: $(patsubst %,build/tidy/%.ok,$(filter-out src/carom.c,$(filter %.c,$(ALL_C)))) | setup-check
	@clang-format --dry-run --Werror $(ALL_C)

# With its default budget of paths, the analyser takes a quarter of the time of `make test`.
build/tidy/%.ok: % $(filter %.h,$(ALL_C)) .clang-tidy | setup-check
	@mkdir -p $(@D)
	@echo "clang-tidy $<"
	@clang-tidy --quiet --warnings-as-errors='*' $< -- $(C_FLAGS) \
		-Xclang -analyzer-config -Xclang max-nodes=40000
	@touch $@

lint-web: | setup-build
	$(BIN)/biome ci --error-on-warnings

format: | setup-check
	clang-format -i $(ALL_C)
	$(BIN)/biome check --write

typecheck: $(BINDINGS) | setup-build
	$(BIN)/tsc

build/sanitized/%.o: %.c $(filter %.h,$(ALL_C)) Makefile | setup-check
	@mkdir -p $(@D)
	@echo "$(CC) $<"
	@$(CC) $(C_FLAGS) $(SANITIZED) -c $< -o $@

build/sanitized/src/carom.o: $(ENGINE)

# The tests wrap realloc to make memory run out on cue.
build/sanitized/%_test: build/sanitized/%_test.o $(CORE_OBJECTS)
	@$(CC) $(SANITIZED) $^ -Wl,--wrap=realloc -lcmocka -lm -o $@

build/replay: tests/core/replay.c $(ENGINE) $(filter %.h,$(ALL_C)) Makefile | setup-check
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) -O2 $< src/carom.c -lm -o $@

test-core: $(CORE_TESTS)
	@set -e; for program in $^; do echo $$program; $$program; done

test-engine: all build/replay
	$(NODE_TEST) --test-reporter=spec --test-concurrency=2 \
		$(call find,tests/engine tests/web tests/scripts,*.test.js)

# Inputs of hundreds of megabytes, which are too slow for a quick check.
.PHONY: test-large
test-large: all
	$(NODE_TEST) --test-reporter=spec --test-concurrency=1 $(call find,tests/large,*.test.js)

# Only the tests of the manual's recipes need these, so a build goes without them.
FRAMEWORKS := tests/browser/embedding/frameworks

$(FRAMEWORKS)/node_modules/.package-lock.json: $(FRAMEWORKS)/package-lock.json | setup-build
	npm ci --prefix $(FRAMEWORKS) --ignore-scripts --no-audit --no-fund

test-browser: all build/replay $(FRAMEWORKS)/node_modules/.package-lock.json | setup-test
	$(NODE_TEST) --test-reporter=spec --test-concurrency=2 $(call find,tests/browser tests/promises,*.test.js)

# Jupyter, Quarto and Docusaurus take over a gigabyte, so `make test` goes without their recipes.
.PHONY: test-hosts
CONDA = $(or $(shell command -v micromamba || command -v mamba || command -v conda),\
	$(error This needs micromamba, mamba or conda. Install one, then run make again))

test-hosts: all build/hosts/bin/quarto tests/hosts/node_modules/.package-lock.json | setup-test
	$(CONDA) run --prefix $(CURDIR)/build/hosts $(NODE_TEST) --test-reporter=spec tests/hosts/hosts.test.js

# Debian has none of these.
build/hosts/bin/quarto:
	$(CONDA) create --yes --quiet --prefix $(CURDIR)/build/hosts --override-channels \
		--channel conda-forge jupyterlab=4 quarto=1 resvg

tests/hosts/node_modules/.package-lock.json: tests/hosts/package-lock.json | setup-build
	npm ci --prefix tests/hosts --include=dev --ignore-scripts --no-audit --no-fund

include tests/bench/bench.mk tests/fuzz/fuzz.mk
