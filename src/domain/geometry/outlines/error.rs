//! What can be wrong with a file of polygons.

use super::left_out::LeftOut;
use crate::domain::geometry::parse_number::NumberError;
use crate::files::Located;
use crate::limits;

pub type Result<T> = std::result::Result<T, Located<OutlineError>>;

/// Why a file gives no polygons.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum OutlineError {
    #[error(transparent)]
    Number(#[from] NumberError),
    #[error("this is not valid GeoJSON")]
    Json,
    #[error("`{0}` does not belong in a polygon here")]
    Unexpected(String),
    #[error("this polygon's brackets are never closed")]
    Unclosed,
    #[error("this file has no polygon")]
    NoPolygon,
    #[error("this file has no polygon, only {0}")]
    OnlyOtherGeometries(LeftOut),
    #[error(
        "this vertex has {found} numbers but the one before it has {previous}, so a comma or a \
         bracket may be missing"
    )]
    MixedDimensions { found: usize, previous: usize },
    #[error("a shape is limited to {} vertices", limits::VERTICES)]
    TooManyVertices,
}
