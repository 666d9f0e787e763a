//! The lengths and strides of an array, kept so that a few are quick to add and to read.

const SHORT: usize = 4;

#[derive(Default)]
pub(super) struct Axes {
    count: usize,
    lengths: [usize; SHORT],
    strides: [isize; SHORT],
    /// All of them, once there are more than [`SHORT`].
    long: Option<Box<(Vec<usize>, Vec<isize>)>>,
}

impl Axes {
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn lengths(&self) -> &[usize] {
        self.lengths.get(..self.count).unwrap_or_else(|| self.long.as_ref().map_or(&[], |long| &long.0))
    }

    #[inline(always)]
    pub fn strides(&self) -> &[isize] {
        self.strides.get(..self.count).unwrap_or_else(|| self.long.as_ref().map_or(&[], |long| &long.1))
    }

    #[inline(always)]
    pub fn push(&mut self, length: usize, stride: isize) {
        match self.count {
            axis @ ..SHORT => (self.lengths[axis], self.strides[axis]) = (length, stride),
            _ => self.push_long(length, stride),
        }
        self.count += 1;
    }

    #[cold]
    fn push_long(&mut self, length: usize, stride: isize) {
        let long = self.long.get_or_insert_with(|| Box::new((self.lengths.into(), self.strides.into())));
        long.0.push(length);
        long.1.push(stride);
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        if std::mem::take(&mut self.count) > SHORT {
            self.long = None;
        }
    }
}
