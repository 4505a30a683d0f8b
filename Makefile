# Short names for the CMake presets. Each target first installs the Debian packages that it lacks.
JOBS ?= $(shell nproc)
PRESET ?= release
CODE = $(shell find src tests -name '*.[ch]')

.PHONY: build packages test sanitize lint format clean

build: packages
	@test -f build/$(PRESET)/build.ninja || cmake --preset $(PRESET)
	cmake --build --preset $(PRESET) --target reprise

packages:
	@sh tools/install-packages $$(cat tools/packages.txt)

test: build
	cmake --build --preset $(PRESET)
	ctest --preset $(PRESET) -j $(JOBS)

sanitize:
	$(MAKE) test PRESET=sanitize

lint: build
	@sh tools/install-packages clang-format clang-tidy
	@clang-format --dry-run --Werror $(CODE)
	@printf '%s\n' $(filter %.c,$(CODE)) | xargs -P $(JOBS) -n 8 clang-tidy --quiet -p build/$(PRESET) 2>/dev/null

format:
	@clang-format -i $(CODE)

clean:
	rm -rf build
