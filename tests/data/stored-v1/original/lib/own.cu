void f() { myCudaOnly(); }
