//! Judgements for the review.
