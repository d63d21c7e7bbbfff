# pyproject.toml's requirements and its `test` extra, which says why some are pinned.
name: cellbycell
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12 # Binder reads only this exact form
  - anywidget>=0.9.13
  - fonttools>=4.49
  - ipykernel>=7.0,<8
  - ipython>=7.34
  - ipywidgets>=8.1.5,<9
  - jupyter_client>=7.4.9
  - jupyter_core>=5.3
  - jupyterlab>=4.6,<5
  - markdown-it-py>=3
  - matplotlib-base=3.11.*
  - nbclient>=0.10
  - nbformat>=5.10.4
  - numpy>=2
  - pillow>=10.4
  - platformdirs>=3
  - psutil>=5.9.5
  - pygments>=2.18
  - pyyaml>=6.0.1
  - sympy=1.14.*
  - traitlets>=5.7.1
  - wcwidth>=0.2.6
  # For the tests.
  - babel>=2.14
  - hatchling>=1.25
  - hypothesis>=6.100
  - nbval=0.11.*
  - notebook>=7
  - playwright-python>=1.50
  - pytest>=8
  - pytest-xdist>=3.8
  - websocket-client>=1.8
  # pip installs this checkout itself; everything that it needs is above.
  - pip
  - pip:
      - --editable .
