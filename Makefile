# The front door. CMake does the building; tools/need installs what is missing first.
BUILD ?= build/release
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
TIMEOUT ?= 600
MAKEFLAGS += --no-print-directory

configure = cmake -S . -B $(BUILD) --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF $(1) >/dev/null
compile = cmake --build $(BUILD) --parallel $(JOBS) $(1)

.PHONY: all run test bench format clean

all:
	@tools/need build
	@echo "Building $(BUILD)/gridwit"
	@$(call configure)
	@$(call compile,--target gridwit)

run: all
	@for puzzle in link blocks fence; do \
	    printf '\n$$ cat examples/boards/%s.txt\n' $$puzzle; cat examples/boards/$$puzzle.txt; \
	    echo "$$ $(BUILD)/gridwit solve $$puzzle examples/boards/$$puzzle.txt"; \
	    $(BUILD)/gridwit solve $$puzzle examples/boards/$$puzzle.txt || exit; \
	done

test:
	@tools/need build test judge
	@$(call configure,-DGRIDWIT_TESTS=ON)
	@$(call compile)
	@ctest --test-dir $(BUILD) --parallel $(JOBS) --timeout $(TIMEOUT) --output-on-failure

# make bench SUITES='minimum regions' runs only those.
bench:
	@tools/need build bench judge
	@$(call configure,-DGRIDWIT_BENCH=ON)
	@$(call compile,--target bench)
	@$(BUILD)/bench/bench $(SUITES)

format:
	@tools/need lint
	git ls-files -co --exclude-standard '*.c' '*.h' '*.inc' '*.cpp' | xargs clang-format -i

clean:
	rm -rf build
