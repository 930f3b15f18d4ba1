"""The method for hard grids. `search` keeps the partial fills that `beliefs` thinks best."""
