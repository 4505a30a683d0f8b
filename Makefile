# Short names for the CMake presets. Each target first installs the Debian packages that it lacks.
JOBS ?= $(shell nproc)
PRESET ?= release
FUZZ_SECONDS ?= 2
CODE = $(shell find src tests examples bench -name '*.[ch]')
EXAMPLE = examples/lantern-gate.w3x

.PHONY: build packages demo test sanitize fuzz lint format deb windows clean

build: packages
	@test -f build/$(PRESET)/build.ninja || cmake --preset $(PRESET)
	@cmake --build --preset $(PRESET) --target reprise

packages:
	@sh tools/install-packages $$(cat tools/packages.txt)

demo: build
	build/$(PRESET)/reprise run $(EXAMPLE) --players 0,1
	@test -z "$$DISPLAY$$WAYLAND_DISPLAY" || build/$(PRESET)/reprise play $(EXAMPLE)

test: build
	cmake --build --preset $(PRESET)
	ctest --preset $(PRESET) -j $(JOBS)

sanitize:
	$(MAKE) test PRESET=sanitize

fuzz: packages
	@sh tools/install-packages clang libclang-rt-dev
	sh tools/fuzz $(FUZZ_SECONDS)

lint: build
	@sh tools/install-packages clang-format clang-tidy
	@clang-format --dry-run --Werror $(CODE)
	@printf '%s\n' $(filter %.c,$(CODE)) | xargs -P $(JOBS) -n 8 clang-tidy --quiet -p build/$(PRESET) 2>/dev/null

format:
	@clang-format -i $(CODE)

deb: build
	@sh tools/install-packages dpkg-dev file
	cmake --build --preset $(PRESET)
	cd build/$(PRESET) && cpack

windows: packages
	@sh tools/install-packages gcc-mingw-w64-x86-64-posix libz-mingw-w64-dev
	$(MAKE) build PRESET=windows

clean:
	rm -rf build
