# From this folder: conda env create -f environment.yml
name: card-tutor
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18
  - chardet>=7.4.3
  - ipykernel>=6.29.5
  - ipython>=8.20
  - ipywidgets>=8.1.5
  - jupyter_client>=8.6
  - jupyter_server>=2.15
  - jupyterlab>=4.4,<5
  - markupsafe>=2.1.2
  - matplotlib-base>=3.9
  - mistune>=3
  - numba>=0.61
  - numpy>=1.26
  - openpyxl>=3.1
  - platformdirs>=4.2
  - psutil>=5.9.4
  - segno>=1.6
  - tornado>=6.4
  - tqdm>=4.66
  - pip
  - pip:
      - .
