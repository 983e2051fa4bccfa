// Adds up the ranks' numbers, from 1.
#include <mpi.h>

#include <fstream>
#include <iostream>

int main(int count, char **arguments) {
    int rank, size, sum;
    MPI_Init(&count, &arguments);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    std::ofstream("ran/mpi", std::ios::app) << rank << "\n";
    int number = rank + 1;
    MPI_Reduce(&number, &sum, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD);
    if (rank == 0) std::cout << size << " ranks: " << sum << "\n";
    MPI_Finalize();
}
