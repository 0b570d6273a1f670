fn main() {
    bayou_club::internal::start();
}
