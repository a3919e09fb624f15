mod before;
mod lookups;
mod order;
mod places;
mod toy;
mod updates;
