# For `--sdm conda`. A test keeps it in step with pyproject.toml.
channels:
  - conda-forge
dependencies:
  - python =3.11
  - pip
  - beautifulsoup4 >=4.13
  - cftime >=1.6
  - jinja2 >=3.1
  - markupsafe >=2.1
  - matplotlib-base >=3.10
  - netcdf4 >=1.7
  - numba >=0.62
  - numpy >=2.2
  - platformdirs >=4.3
  - pooch >=1.8
  - pyarrow >=20
  - pydantic >=2.11
  - pyyaml >=6.0
  - requests >=2.32
  - scipy >=1.15
  - tqdm >=4.67
  - xarray >=2025.1
  - pip:
      - basemap-data >=2.0
      - faraway >=0.0.6
      - pandas >=3.1
      - python-calamine >=0.12
      - rdata >=1.0
