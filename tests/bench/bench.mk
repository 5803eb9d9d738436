# make bench [PARTS=speed,growth] [ENGINES=carom,box2d] [WORKLOADS=gas,pile] [BALLS=500] [SAVE=1]
# docs/performance.md explains each variable. Make passes them on in the environment.

.PHONY: bench

COMMA := ,
PEERS := tests/bench/node_modules/.package-lock.json

$(PEERS): tests/bench/package-lock.json | setup-build
	@echo "Installing the engines to compare with, in tests/bench/node_modules."
	npm ci --prefix tests/bench --ignore-scripts --no-audit --no-fund

# Only the frames, the stalls and the export need the test browser.
bench: $(if $(CAROM),,all) $(PEERS)
	@$(if $(filter frames stalls export,$(or $(subst $(COMMA), ,$(PARTS)),frames)),scripts/setup test)
	@node --require ./tests/node-18.cjs tests/bench/run.js
