# The front door. CMake does the building; tools/need installs what is missing first.
BUILD ?= build/release
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
TIMEOUT ?= 600
MAKEFLAGS += --no-print-directory --no-builtin-rules

configure = cmake -S . -B $(BUILD) --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF $(1) >/dev/null
compile = cmake --build $(BUILD) --parallel $(JOBS) $(1)
list_problems = cmake -P cmake/ProblemTable.cmake
run_tests = ctest --test-dir $(BUILD) --parallel $(JOBS) --timeout $(TIMEOUT) --output-on-failure --no-tests=error $(1)

.PHONY: all run test test-problem test-thorough test-all web test-web bench bench-web install package windows test-windows format clean

all:
	@tools/need build
	@echo "Building $(BUILD)/gridwit"
	@$(call configure)
	@$(call compile,--target gridwit)
	@$(list_problems)

run: all
	@for puzzle in link blocks fence; do \
	    printf '\n$$ cat examples/boards/%s.txt\n' $$puzzle; cat examples/boards/$$puzzle.txt; \
	    echo "$$ $(BUILD)/gridwit solve $$puzzle examples/boards/$$puzzle.txt"; \
	    $(BUILD)/gridwit solve $$puzzle examples/boards/$$puzzle.txt || exit; \
	done

test: CHOSEN = --label-exclude thorough
test-thorough: CHOSEN = --label-regex thorough
test-thorough test-all: MORE_TOOLS = runtimes
test test-thorough test-all:
	@tools/need build test judge $(MORE_TOOLS)
	@$(call configure,-DGRIDWIT_TESTS=ON)
	@$(call compile)
	@$(list_problems)
	@$(call run_tests,$(CHOSEN))

# make test-problem PROBLEM=boj-7576 runs all the tests of that problem, and no other.
test-problem: all
	@tools/need test
	@$(call configure,-DGRIDWIT_TESTS=ON)
	@$(call compile,--target problem_tests)
	@$(call run_tests,--tests-regex '^$(PROBLEM)/')

# make bench SUITES='minimum regions' runs only those.
bench:
	@tools/need build bench judge
	@$(call configure,-DGRIDWIT_BENCH=ON)
	@$(call compile,--target bench)
	@$(BUILD)/bench/bench $(SUITES)

bench-web: all web
	@tools/need browser
	@cd web && node bench/brush.js && node bench/verdicts.js

web/node_modules: web/package-lock.json
	@tools/need web
	cd web && npm ci --no-audit --no-fund --ignore-scripts
	@touch $@

# Folders count too, so that a removed file is noticed.
WEB_SOURCES = $(shell find src problems po cmake include languages web -mindepth 1 \
                      \( -name node_modules -o -name dist \) -prune -o -print)

build/playground.stamp: web/node_modules $(WEB_SOURCES)
	@tools/need web
	@cd web && npm run --silent playground
	@touch $@

web: build/playground.stamp
	@echo "Open build/playground/index.html in a browser."

test-web: all web
	@tools/need browser
	@cd web && npm test --silent

install:
	@tools/need build manual
	@$(call configure)
	@$(call compile)
	cmake --install $(BUILD) --prefix $(PREFIX)

package: BUILD = build/package
package:
	@tools/need build manual package
	@$(call configure,-DGRIDWIT_DEB=ON -DCMAKE_INSTALL_PREFIX=/usr)
	@$(call compile,--target package package_source)

windows: BUILD = build/windows
windows:
	@tools/need build windows
	@$(call configure,--toolchain cmake/windows.cmake)
	@$(call compile,--target windows_zip)
	@echo "Made $(BUILD)/gridwit.exe, and $$(ls $(BUILD)/*.zip) with it and the manual."

test-windows: windows
	@tools/need wine
	@tests/windows/run

format: web/node_modules
	@tools/need lint
	git ls-files -co --exclude-standard '*.c' '*.h' '*.inc' '*.cpp' | xargs clang-format -i
	cd web && npx prettier --log-level warn --write . ../languages/javascript

clean:
	rm -rf build web/dist
