"""Pictures, explorers and their widgets. Nothing here knows a particular problem.

    sheet, palette, grid, chart     what a board is drawn on, and with
    controls, picture               a picture's states, and how events change them
    svg, painter                    a sheet as SVG for screens, or as a matplotlib figure
    captions, images, hangul        what a figure needs in order to become a bitmap
    live, frames, animation         a picture in Jupyter, on the web, or in a file
    explorer                        the class that offers all of those
    steps, runs                     the explorer that readers make of their own grids
    plots, plot_*, fingerprint      the explorer that they make of their own matplotlib code

The web edition draws boards in the browser, where there is only the standard library. So
`explorer`, `frames`, `steps`, `svg` and the first two rows import nothing else when loaded.
"""
