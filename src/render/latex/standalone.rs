//! What makes a whole document of the results.

pub const OPENING: &str = r"\documentclass{article}
\usepackage[a4paper, margin=25mm]{geometry}
\usepackage{booktabs, longtable, tikz}
\begin{document}

";

/// Without a page, pdflatex would write no file.
pub const CLOSING: &str = r"\ifnum\value{page}=1 \ifdim\pagetotal=0pt \mbox{}\fi\fi
\end{document}
";
