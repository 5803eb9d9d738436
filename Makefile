# make        builds dist/
# make run    builds, then serves the toy on loopback (PORT=… chooses the port)
# make test   runs the linters, the type check and every test
# Each first installs whatever it needs: see scripts/setup.

.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all run clean setup-build setup-test test lint lint-c lint-web format typecheck \
	test-core test-engine test-browser

BIN := node_modules/.bin
find = $(sort $(shell find $(1) -type f -name '$(2)'))

SOURCES := $(wildcard src/*.c)
HEADERS := $(wildcard src/*.h)
WEB := $(call find,web,*) package-lock.json tsconfig.json

# Without contraction every platform rounds alike, so native and WebAssembly give the same bits.
C_FLAGS := -std=c11 -ffp-contract=off -fno-math-errno -Wall -Wextra -Isrc

BUNDLES := dist/carom.js dist/carom-element.js dist/toy.js
PAGES := $(patsubst web/pages/%,dist/%,$(wildcard web/pages/*))

all: dist/carom.wasm $(BUNDLES) dist/carom.d.ts $(PAGES) dist/scenes dist/LICENSE

run: all
	@node scripts/serve.js $(PORT)

clean:
	rm -rf build dist

setup-build:
	@scripts/setup build

setup-test: setup-build
	@scripts/setup test

# ---- WebAssembly ---------------------------------------------------------------------------------

WASM_FLAGS := -flto -msimd128 -mbulk-memory -mnontrapping-fptoint
WASM_LINK = emcc $(WASM_FLAGS) -sSTANDALONE_WASM --no-entry -sALLOW_MEMORY_GROWTH \
	-sINITIAL_MEMORY=1048576 -sTOTAL_STACK=262144 -sEXPORTED_FUNCTIONS=_malloc,_free $^ -o $@

build/wasm/%.o: src/%.c $(HEADERS) Makefile | setup-build
	@mkdir -p $(@D)
	@echo "emcc $<"
	@emcc $(C_FLAGS) -O3 $(WASM_FLAGS) -c $< -o $@

# Some packages of Emscripten come with a wasm-opt too old for it, and -O1 does without one.
dist/carom.wasm: $(SOURCES:src/%.c=build/wasm/%.o)
	@mkdir -p $(@D)
	@echo "emcc -o $@"
	@$(WASM_LINK) -O3 || { echo "Linking at -O3 failed; trying -O1."; $(WASM_LINK) -O1; }

# ---- Web -----------------------------------------------------------------------------------------

$(BUNDLES) build/presets.js: dist/carom.wasm $(WEB) scripts/bundle.js | setup-build
	node scripts/bundle.js $@

dist/carom.d.ts: $(WEB) | setup-build
	rm -rf dist/types
	$(BIN)/tsc --noEmit false --declaration --emitDeclarationOnly --outDir dist/types
	echo 'export * from "./types/index.js";' > $@

dist/scenes: build/presets.js scripts/write-presets.js
	rm -rf $@
	node scripts/write-presets.js $@

dist/%: web/pages/%
	@mkdir -p $(@D)
	cp $< $@

dist/LICENSE: LICENSE
	@mkdir -p $(@D)
	cp $< $@

# ---- Checks --------------------------------------------------------------------------------------

ALL_C := $(call find,src tests,*.[ch])
SANITIZED := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
CORE_TESTS := $(patsubst %.c,build/sanitized/%,$(wildcard tests/core/*_test.c))
CORE_OBJECTS := $(patsubst %.c,build/sanitized/%.o,$(SOURCES) tests/core/support.c)

test: lint typecheck test-core test-engine test-browser

lint: lint-c lint-web

lint-c: | setup-test
	clang-format --dry-run --Werror $(ALL_C)
	printf '%s\n' $(filter %.c,$(ALL_C)) | xargs -P 4 -I FILE \
		clang-tidy --quiet --warnings-as-errors='*' FILE -- $(C_FLAGS)

lint-web: | setup-build
	$(BIN)/biome ci --error-on-warnings

format: | setup-test
	clang-format -i $(ALL_C)
	$(BIN)/biome check --write

typecheck: | setup-build
	$(BIN)/tsc

build/sanitized/%.o: %.c $(filter %.h,$(ALL_C)) Makefile | setup-test
	@mkdir -p $(@D)
	@echo "$(CC) $<"
	@$(CC) $(C_FLAGS) $(SANITIZED) -c $< -o $@

# The tests wrap realloc to make memory run out on cue.
build/sanitized/%_test: build/sanitized/%_test.o $(CORE_OBJECTS)
	@$(CC) $(SANITIZED) $^ -Wl,--wrap=realloc -lcmocka -lm -o $@

build/replay: tests/core/replay.c $(SOURCES) $(filter %.h,$(ALL_C)) Makefile | setup-test
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) -O2 $(filter %.c,$^) -lm -o $@

test-core: $(CORE_TESTS)
	@set -e; for program in $^; do echo $$program; $$program; done

test-engine: all build/replay
	node --test --test-reporter=spec $(call find,tests/engine tests/scene,*.test.js)

test-browser: all | setup-test
	node --test --test-reporter=spec --test-concurrency=2 $(call find,tests/browser,*.test.js)

-include tests/bench/bench.mk
