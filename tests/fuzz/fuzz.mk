# The long checks, which `make test` leaves out. docs/architecture.md says what each looks for.

.PHONY: fuzz fuzz-engine fuzz-readers fuzz-editor soak

FUZZ_SECONDS ?= 600

fuzz: fuzz-engine fuzz-readers fuzz-editor

build/engine_fuzz: tests/fuzz/engine_fuzz.c tests/fuzz/draw.h $(ENGINE)
	@scripts/setup fuzz
	@mkdir -p $(@D)
	clang $(C_FLAGS) $(SANITIZED) -O2 -fsanitize=fuzzer -fno-sanitize-coverage=trace-cmp \
		$< src/carom.c -lm -o $@

# An input that fails is left in build/; give it to build/engine_fuzz to see the fault again.
fuzz-engine: build/engine_fuzz
	@mkdir -p build/corpus
	$< -max_total_time=$(FUZZ_SECONDS) -max_len=600 -len_control=0 -timeout=60 -artifact_prefix=build/ \
		-print_final_stats=1 build/corpus

fuzz-readers: all | setup-test
	FUZZ_SECONDS=$(FUZZ_SECONDS) $(NODE_TEST) tests/web/properties.test.js \
		tests/browser/toy/random-svg.test.js

fuzz-editor: all | setup-test
	FUZZ_SECONDS=$(FUZZ_SECONDS) $(NODE_TEST) tests/browser/toy/editing/random-input.test.js

soak: all
	node --expose-gc tests/fuzz/soak.js
